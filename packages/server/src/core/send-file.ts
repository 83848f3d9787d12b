import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import mime from 'mime/lite';

// Whatever a bot or a page wrote gets an opaque origin, no script and no network.
const SANDBOX =
  "sandbox; default-src 'none'; img-src data:; style-src 'unsafe-inline'; frame-ancestors 'self'";

/** Sends bytes that are not ours, typed by their name. A link with `download` saves them under it. */
export function sendFile(reply: FastifyReply, name: string, content: Buffer | Readable): FastifyReply {
  const type = mime.getType(name) ?? 'application/octet-stream';
  const encodedName = encodeURIComponent(name.toWellFormed()).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return reply
    .type(type.startsWith('text/') ? `${type}; charset=utf-8` : type)
    .header('content-disposition', `inline; filename*=UTF-8''${encodedName}`)
    .header('content-security-policy', SANDBOX)
    .send(content);
}
