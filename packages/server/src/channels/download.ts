import { LIMITS } from '@otterbot/shared';
import { Fault, toFault } from '../core/errors.ts';
import { refuseOver } from '../files/file-faults.ts';
import { type IncomingFile, REQUEST_MS } from './adapter.ts';

async function bytesOf(file: IncomingFile): Promise<Buffer> {
  refuseOver(LIMITS.attachmentBytes, file.bytes ?? 0, 'it');
  const response = await file.fetch(AbortSignal.timeout(REQUEST_MS));
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    refuseOver(LIMITS.attachmentBytes, size, 'it');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** In the form that a message takes them. */
export async function downloadAll(files: IncomingFile[]) {
  const uploads = [];
  for (const file of files) {
    const bytes = await bytesOf(file).catch((error) => {
      throw new Fault('unavailable', `Could not fetch "${file.name}": ${toFault(error).message}`);
    });
    uploads.push({ name: file.name, data: bytes.toString('base64') });
  }
  return uploads;
}
