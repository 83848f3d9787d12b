// A call is one HTTP/2 stream, whose path is its name. The server sends one frame, the input. The guest
// answers with one frame, or a series of them, or one frame and then raw bytes in both directions.
import type { Settings } from 'node:http2';
import { Duplex, type Readable, type Writable } from 'node:stream';
import { decode, encode } from '@msgpack/msgpack';

export const HOME = '/home/bot';
export const PROXY_PORT = 3128;
export const SCREEN = { width: 1280, height: 800 };
/** The largest file that crosses in one message. */
export const MAX_FILE_BYTES = 100 * 2 ** 20;
export const MAX_OUTPUT_BYTES = 32 * 2 ** 20;
/** The folder in the home for a mirror's versions that the server did not take. */
export const SET_ASIDE = 'not-saved';
const MAX_FRAME_BYTES = MAX_FILE_BYTES + 16 * 2 ** 20;
const MAX_ITEMS = 2 ** 19;

export const SESSION_OPTIONS = {
  settings: { initialWindowSize: 2 ** 20, maxFrameSize: 2 ** 18 } satisfies Settings,
  maxSessionMemory: 512,
};
export const SESSION_WINDOW = 2 ** 24;

/** What `node -e` runs in a new sandbox: it reads the daemon's code, the first thing that the server sends. */
export const BOOT = `
const read = (size) => {
  const bytes = Buffer.alloc(size);
  for (let at = 0; at < size; ) at += fs.readSync(0, bytes, at, size - at) || process.exit();
  return bytes;
};
vm.runInThisContext(read(read(4).readUInt32BE()).toString(), 'guest.js');`;

/**
 * What a session runs over. Each burst is one write, since every write wakes each relay on the way. It never
 * ends: Node's HTTP/2 crashes the process if it writes to a stream of JavaScript's that has begun to shut down.
 */
export function transport(from: Readable, to: Writable): Duplex {
  const inner = new Duplex({
    read: () => from.resume(),
    writev(chunks, done) {
      if (to.writable) to.write(Buffer.concat(chunks.map(({ chunk }) => chunk)), () => done());
      else done();
    },
  });
  from.on('data', (chunk) => inner.destroyed || inner.push(chunk) || from.pause());
  return inner;
}

export function withLength(bytes: Uint8Array): Buffer {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(bytes.length);
  return Buffer.concat([length, bytes]);
}

export const toFrame = (value: unknown) => withLength(encode(value, { ignoreUndefined: true }));

async function readBytes(stream: Readable, size: number): Promise<Buffer | undefined> {
  // Filled as the parts come, since joining them at the end would hold up the thread.
  const bytes = Buffer.allocUnsafe(size);
  for (let missing = size; missing > 0; ) {
    const part: Buffer | null = stream.read(Math.min(missing, stream.readableLength));
    if (part) {
      missing -= part.copy(bytes, size - missing);
      continue;
    }
    if (stream.readableEnded || stream.destroyed) return undefined;
    await new Promise<void>((resolve) => {
      const wake = () => {
        stream.off('readable', wake).off('end', wake).off('close', wake);
        resolve();
      };
      stream.on('readable', wake).on('end', wake).on('close', wake);
    });
  }
  return bytes;
}

/** The next frame, or undefined at the end. It reads no byte beyond the frame. */
export async function readFrame(stream: Readable): Promise<unknown> {
  const size = (await readBytes(stream, 4))?.readUInt32BE();
  if (!size) return undefined;
  if (size > MAX_FRAME_BYTES) throw new Error(`A message of ${size} bytes is over the limit.`);
  const bytes = await readBytes(stream, size);
  return bytes && decode(bytes, { maxArrayLength: MAX_ITEMS, maxMapLength: MAX_ITEMS });
}
