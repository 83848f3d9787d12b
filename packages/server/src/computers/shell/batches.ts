import { type Stamp, sizeOf } from '@otterbot/guest/stamp';

/** An entry of this size ends its group, so a group has at most one. */
export const BATCH_BYTES = 2 ** 20;
const BATCH_ENTRIES = 500;
/** The most that is copied, in either direction, around one command. */
export const MAX_COPY_BYTES = 4 * 2 ** 30;

/** Groups entries so that each group makes a message of modest size. */
export function* batches<Entry>(entries: Entry[], stampOf?: (entry: Entry) => Stamp | undefined) {
  let batch: Entry[] = [];
  let bytes = 0;
  for (const entry of entries) {
    batch.push(entry);
    bytes += sizeOf(stampOf?.(entry));
    if (bytes < BATCH_BYTES && batch.length < BATCH_ENTRIES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
