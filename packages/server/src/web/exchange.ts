import { once } from 'node:events';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { isIP, type Socket } from 'node:net';
import { promisify } from 'node:util';
import type { CompressCallback } from 'node:zlib';
import { errorCode, Fault } from '../core/errors.ts';
import { type Destination, destinationOf } from '../network/hosts.ts';

const BODY_MIB = 25;
const BODY_BYTES = BODY_MIB * 2 ** 20;

const DEFAULT_HEADERS = {
  'user-agent': 'Mozilla/5.0 (compatible; OtterBot)',
  accept: '*/*',
  'accept-encoding': 'gzip, br',
};

export interface HttpRequest {
  url: URL;
  method: string;
  /** With lower-case names. */
  headers: Record<string, string>;
  body?: string;
}

export type Connect = (destination: Destination, signal: AbortSignal) => Promise<Socket>;

/** The connection ended, or the time did, after the request had left. */
export class NoAnswer extends Fault {
  constructor(url: URL, cause: unknown) {
    super('unavailable', `${url.host} gave no answer (${causeOf(cause)}).`, { cause });
  }
}

/** Sends one request on a connection of its own, once. The caller reads the response or destroys it. */
export async function send(
  request: HttpRequest,
  connect: Connect,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const { url, method, headers, body } = request;
  const socket = await open(url, connect, signal).catch((error) => {
    if (error instanceof Fault) throw error;
    throw new Fault('unavailable', `Could not connect to ${url.host} (${causeOf(error, signal)}).`);
  });
  try {
    const outgoing = httpRequest({
      createConnection: () => socket,
      method,
      path: url.pathname + url.search,
      headers: {
        host: url.host,
        ...DEFAULT_HEADERS,
        ...headers,
        ...(body !== undefined && { 'content-length': Buffer.byteLength(body) }),
      },
      // Large sites send more cookies and policies than Node's 16 KiB.
      maxHeaderSize: 256 * 1024,
      signal,
    });
    return await new Promise((resolve, reject) => {
      outgoing.on('response', resolve).on('error', reject);
      outgoing.on('close', () => reject(new Error('the connection closed')));
      outgoing.end(body === undefined ? undefined : Buffer.from(body));
    });
  } catch (error) {
    socket.destroy();
    throw new NoAnswer(url, signal.aborted ? signal.reason : error);
  }
}

async function open(url: URL, connect: Connect, signal: AbortSignal): Promise<Socket> {
  const destination = destinationOf(url);
  if (url.protocol === 'http:') return connect(destination, signal);
  const tls = await import('node:tls');
  const { host } = destination;
  const socket = await connect(destination, signal);
  const secure = tls.connect({
    socket,
    host,
    servername: isIP(host) ? undefined : host,
    ALPNProtocols: ['http/1.1'],
  });
  try {
    await once(secure, 'secureConnect', { signal });
    return secure;
  } catch (error) {
    secure.destroy();
    throw error;
  }
}

/** The whole body, unpacked. One that is cut short is an error, never a shorter page. */
export async function readBody(response: IncomingMessage, signal: AbortSignal): Promise<Buffer> {
  const tooLarge = () => new Fault('too_large', `The response is over the limit of ${BODY_MIB} MiB.`);
  try {
    const chunks: Buffer[] = [];
    let size = 0;
    if (!response.complete && Number(response.headers['content-length']) > BODY_BYTES) throw tooLarge();
    for await (const chunk of response) {
      size += chunk.length;
      if (size > BODY_BYTES) throw tooLarge();
      chunks.push(chunk);
    }
    return await unpack(Buffer.concat(chunks), response.headers['content-encoding']);
  } catch (error) {
    if (error instanceof Fault) throw error;
    if (errorCode(error) === 'ERR_BUFFER_TOO_LARGE') throw tooLarge();
    throw new Fault('unavailable', `The response was cut short or damaged (${causeOf(error, signal)}).`);
  } finally {
    response.destroy();
  }
}

type Decoder = (bytes: Buffer, limit: { maxOutputLength: number }, done: CompressCallback) => void;

async function unpack(bytes: Buffer, encoding = ''): Promise<Buffer> {
  if (!encoding || bytes.length === 0) return bytes;
  const { unzip, brotliDecompress, zstdDecompress } = await import('node:zlib');
  const decoder = new Map<string, Decoder>([
    ['gzip', unzip],
    ['x-gzip', unzip],
    ['deflate', unzip],
    ['br', brotliDecompress],
    ['zstd', zstdDecompress],
  ]).get(encoding.toLowerCase());
  return decoder ? promisify(decoder)(bytes, { maxOutputLength: BODY_BYTES }) : bytes;
}

function causeOf(error: unknown, signal?: AbortSignal): string {
  const { name, message, reason } = (signal?.aborted ? signal.reason : error) as Error & { reason?: string };
  // OpenSSL's message is a line of codes; its reason is the readable part.
  return name === 'TimeoutError' ? 'timed out' : (reason ?? message);
}
