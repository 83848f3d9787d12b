import { rmSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { type Attachment, LIMITS } from '@otterbot/shared';
import mime from 'mime/lite';
import { Fault } from '../core/errors.ts';
import type { BlobOwner, BlobStore } from '../storage/blob-store.ts';
import { addFile } from './durable-write.ts';
import { fileFault, refuseOver } from './file-faults.ts';
import { imageProblem } from './formats/image.ts';
import { imageType } from './formats/signature.ts';
import { isRunByHost } from './host-files.ts';
import type { Place, WorkingFolder } from './working-folder.ts';

const FOLDER = 'attachments';
const MAX_STEM_BYTES = 200;

export interface Upload {
  name: string;
  /** Base64. */
  data: string;
}

/** Stores a message's uploads. Images that a model can see go to it directly; all else gets a copy to work on. */
export async function saveAttachments(
  blobs: BlobStore,
  folder: WorkingFolder,
  owner: BlobOwner,
  uploads: Upload[],
): Promise<Attachment[]> {
  const files: { name: string; content: Buffer }[] = [];
  for (const upload of uploads) files.push({ name: upload.name, content: await decode(upload) });
  const saved: Attachment[] = [];
  const copies: string[] = [];
  try {
    for (const { name, content } of files) {
      const stored = { blobId: await blobs.put(owner, content), name, bytes: content.length };
      const image = imageType(content);
      if (image && !imageProblem(content)) {
        saved.push({ ...stored, mediaType: image });
        continue;
      }
      const path = await copyIn(folder, FOLDER, { name, content });
      copies.push(path);
      const byName = mime.getType(name);
      saved.push({
        ...stored,
        path,
        mediaType: byName && !byName.startsWith('image/') ? byName : 'application/octet-stream',
      });
    }
    return saved;
  } catch (error) {
    for (const path of copies) rmSync(folder.locate(path).real, { force: true });
    throw fileFault(error, FOLDER);
  }
}

/** Gives way between its passes, each of which takes tens of milliseconds for the largest. */
async function decode({ name, data }: Upload): Promise<Buffer> {
  await setImmediate();
  // Node skips what is not base64 without a word, so a bad upload shows as fewer bytes than its length promises.
  const compact = data.replace(/\s+/g, '');
  const expected = Buffer.byteLength(compact, 'base64');
  refuseOver(LIMITS.attachmentBytes, expected, `The attachment "${name}"`);
  const content = Buffer.from(compact, 'base64');
  await setImmediate();
  if (/[^\w+/=-]|=[^=]|===/.test(compact) || compact.length % 4 === 1 || content.length !== expected) {
    throw new Fault('invalid', `The attachment "${name}" is not valid base64.`);
  }
  return content;
}

/** A name that is no path, is not hidden, cannot pass for an option, and fits any disk. */
function safeName(name: string): { stem: string; extension: string } {
  const clean = (name.toWellFormed().normalize().split(/[/\\]/).at(-1) ?? '')
    .replace(/[\p{Cc}\p{Cf}<>:"|?*$`]/gu, '_')
    .replace(/^[\s.~-]+|[\s.]+$/g, '');
  const extension = extname(clean).length <= 12 ? extname(clean) : '';
  const stem = [...clean.slice(0, clean.length - extension.length)];
  while (Buffer.byteLength(stem.join('')) > MAX_STEM_BYTES) stem.pop();
  return { stem: stem.join('') || 'file', extension };
}

/**
 * Writes a file that came from outside into `directory`, under a safe form of its name that is not taken,
 * and gives its path. `claim` sees each place first: it gives true if the file is there already.
 */
export async function copyIn(
  folder: WorkingFolder,
  directory: string,
  { name, content }: { name: string; content: Uint8Array },
  claim?: (place: Place) => Promise<boolean>,
): Promise<string> {
  const { stem, extension } = safeName(name);
  const home = folder.locate(directory);
  const anyFile = folder.child(home, 'file');
  if (isRunByHost(folder, anyFile)) {
    throw new Fault(
      'forbidden',
      `Attachments cannot go into ${home.real}: this machine may run what is there.`,
    );
  }
  folder.locateForWriting(anyFile.path);
  using parent = await folder.openParent(anyFile);
  for (let number = 1; ; number++) {
    const place = folder.child(home, number === 1 ? stem + extension : `${stem}-${number}${extension}`);
    if (isRunByHost(folder, place)) continue;
    if (await claim?.(place)) return place.path;
    if (await addFile(parent, basename(place.real), content)) return place.path;
  }
}
