export interface ChatFile {
  name: string;
  data: Buffer;
}

/** By hand, since Node's own reader refuses the unquoted file names that grammY writes and Telegram takes. */
function parseMultipart(boundary: string, bytes: Buffer) {
  const body: Record<string, string> = {};
  let file: ChatFile | undefined;
  for (const part of bytes.toString('latin1').split(`--${boundary}`).slice(1, -1)) {
    const end = part.indexOf('\r\n\r\n');
    const head = Buffer.from(part.slice(0, end), 'latin1').toString();
    const data = Buffer.from(part.slice(end + 4, -2), 'latin1');
    const name = /filename="?([^"\r]+)/.exec(head)?.[1];
    if (name) file = { name, data };
    else body[/name="([^"]+)"/.exec(head)?.[1] ?? ''] = data.toString();
  }
  return { body, file };
}

export function parseBody(type: string, bytes: Buffer): { body: Record<string, unknown>; file?: ChatFile } {
  const boundary = /boundary=(.+)/.exec(type)?.[1];
  if (boundary) return parseMultipart(boundary, bytes);
  const text = bytes.toString();
  return {
    body: type.includes('json') ? JSON.parse(text || '{}') : Object.fromEntries(new URLSearchParams(text)),
  };
}
