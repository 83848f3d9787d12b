import { isUtf8 } from 'node:buffer';
import { Fault } from '../../core/errors.ts';

const GLANCE_BYTES = 2048;

export interface DecodedText {
  /** With its byte-order mark, if it has one. */
  text: string;
  encoding: string;
}

export class BinaryFile extends Fault {
  constructor(name: string) {
    super('invalid', `${name} is a binary file: not text, a PDF, a DOCX, a spreadsheet or an image.`);
  }
}

/** Text that needs no detector, whose models take 60 MiB and so belong in a worker. */
export function isPlainUtf8(bytes: Buffer): boolean {
  if (!isUtf8(bytes)) return false;
  // An export may leave a stray NUL. Many of them mean UTF-16, or no text at all.
  let allowed = bytes.length / 20;
  for (let at = bytes.indexOf(0); at >= 0 && allowed >= 0; at = bytes.indexOf(0, at + 1)) allowed--;
  return allowed >= 0;
}

export async function decodeText(bytes: Buffer, name: string): Promise<DecodedText> {
  if (isPlainUtf8(bytes)) return { text: bytes.toString(), encoding: 'utf-8' };
  const [{ chardet }, iconv] = await Promise.all([import('jschardet'), import('iconv-lite')]);
  const options = { encodingEra: chardet.EncodingEra.MODERN_WEB, preferSuperset: true };
  const detect = (maxBytes: number) => chardet.detect(bytes, { ...options, maxBytes }).encoding;
  // A binary file shows at once, and a search meets many. The first accent of a text may come at its very end.
  const detected = bytes.length > GLANCE_BYTES && !detect(GLANCE_BYTES) ? null : detect(bytes.length);
  const encoding = detected && iconvName(detected, bytes);
  if (!encoding || !iconv.encodingExists(encoding)) throw new BinaryFile(name);
  return { text: iconv.decode(bytes, encoding, { stripBOM: false }), encoding };
}

/** The detector uses Python's names, in which a byte-order mark stands for the order. */
function iconvName(detected: string, bytes: Buffer): string {
  if (/^utf-(16|32)$/i.test(detected)) return `${detected}${bytes[0] === 0xff ? 'le' : 'be'}`;
  return detected.replace(/-sig$/i, '');
}

export async function encodeText({ text, encoding }: DecodedText, name: string): Promise<Buffer> {
  if (encoding === 'utf-8') return Buffer.from(text);
  // It gives null only if the handler cancels, and this one throws.
  return (await import('iconv-lite')).encode(text, encoding, {
    invalidCharHandler(character) {
      throw new Fault(
        'invalid',
        `${name} is in ${encoding}, which has no "${character}". To make it UTF-8, write it whole.`,
      );
    },
  }) as Buffer;
}

export function withoutBom(text: string): string {
  return text.startsWith('\ufeff') ? text.slice(1) : text;
}
