import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import mime from 'mime/lite';

// Whatever a bot or a page wrote gets an opaque origin, no script and no network.
const SANDBOX =
  "sandbox; default-src 'none'; img-src data:; style-src 'unsafe-inline'; frame-ancestors 'self'";

// Markup is saved, not shown: whatever the CSP says, a browser connects to some hosts that it names.
const SHOWN = /^(image\/(?!svg)|text\/plain$|application\/pdf$)/;

export function sendSandboxed(
  reply: FastifyReply,
  type: string,
  content: string | Buffer | Readable,
): FastifyReply {
  return reply
    .type(type.startsWith('text/') ? `${type}; charset=utf-8` : type)
    .header('content-security-policy', SANDBOX)
    .send(content);
}

/** Sends bytes that are not ours, typed by their name. A link with `download` saves them under it. */
export function sendFile(reply: FastifyReply, name: string, content: Buffer | Readable): FastifyReply {
  const type = mime.getType(name) ?? 'application/octet-stream';
  const encodedName = encodeURIComponent(name.toWellFormed()).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  const disposition = SHOWN.test(type) ? 'inline' : 'attachment';
  reply.header('content-disposition', `${disposition}; filename*=UTF-8''${encodedName}`);
  return sendSandboxed(reply, type, content);
}
