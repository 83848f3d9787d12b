import { decode } from '../core/charset.ts';
import { Fault } from '../core/errors.ts';
import { workerFile } from '../core/package-files.ts';
import { clip } from '../core/text.ts';
import { WorkerPool } from '../core/workers.ts';
import { imageProblem } from '../files/formats/image.ts';
import { containerOf, imageType } from '../files/formats/signature.ts';
import { isPlainUtf8, withoutBom } from '../files/formats/text.ts';
import type { ToolResult } from '../tools/tool.ts';
import type { Served } from './page.worker.ts';

/** Decoding more would hold up the main thread for over 10 ms. */
const INLINE_BYTES = 4 * 2 ** 20;

export type ReadDocument = (bytes: Uint8Array, name: string, signal?: AbortSignal) => Promise<string>;

/** Turns a response's body into what a model can take. A file's signature outranks its Content-Type. */
export class ContentReader {
  readonly #readDocument: ReadDocument;
  readonly #pages = new WorkerPool<Served>(workerFile('web/page.worker.ts'), {
    threads: 2,
    memoryMiB: 1024,
    timeMs: 30_000,
    idleMs: 30_000,
  });

  constructor(readDocument: ReadDocument) {
    this.#readDocument = readDocument;
  }

  async read(bytes: Buffer, contentType: string, url: URL, signal: AbortSignal): Promise<ToolResult> {
    if (bytes.length === 0) return { text: '' };
    const name = clip(url.pathname.split('/').at(-1) || url.hostname, 100);
    const mediaType = imageType(bytes);
    if (mediaType) {
      const problem = imageProblem(bytes);
      if (problem) throw new Fault('invalid', `The image ${name} ${problem}.`);
      return { text: '', images: [{ name, mediaType, data: bytes }] };
    }
    if (containerOf(bytes)) return { text: await this.#readDocument(bytes, name, signal) };

    const charset = /;\s*charset="?([\w.:-]+)/i.exec(contentType)?.[1];
    const options = { label: 'Reading the page', signal };
    if (/^(text\/html|application\/xhtml)/i.test(contentType)) {
      const text = await this.#pages.run('markdown', { bytes, charset, url: url.href }, options);
      return { text: text || 'The page has no text. It may need a browser to run its scripts.' };
    }
    if (charset && bytes.length > INLINE_BYTES)
      return { text: await this.#pages.run('text', { bytes, charset }, options) };
    if (charset) return { text: decode(bytes, charset) };
    if (isPlainUtf8(bytes)) return { text: withoutBom(bytes.toString()) };
    return { text: await this.#readDocument(bytes, name, signal) };
  }

  close(): Promise<void> {
    return this.#pages.close();
  }
}
