import { type Stamp, sizeOf } from '@otterbot/guest/stamp';

const BATCH_BYTES = 8 * 2 ** 20;
const BATCH_ENTRIES = 500;
/** The most that is copied, in either direction, around one command. */
export const MAX_COPY_BYTES = 4 * 2 ** 30;

/** Groups entries so that each group makes a message of modest size. */
export function* batches<Entry>(entries: Entry[], stampOf: (entry: Entry) => Stamp | undefined) {
  let batch: Entry[] = [];
  let bytes = 0;
  for (const entry of entries) {
    batch.push(entry);
    bytes += sizeOf(stampOf(entry));
    if (bytes < BATCH_BYTES && batch.length < BATCH_ENTRIES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
