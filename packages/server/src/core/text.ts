/** At most `max` characters, never ending in half of a surrogate pair. */
export function clip(text: string, max: number): string {
  return text.length <= max ? text : `${text.slice(0, Math.max(0, max - 1)).toWellFormed()}…`;
}

export function oneLine(text: string, max: number): string {
  return clip(
    text
      .trim()
      .slice(0, max * 4)
      .replace(/\s+/g, ' '),
    max,
  );
}

/** How many characters from the start of `text` fit in this many bytes of UTF-8. */
export function charsWithin(text: string, bytes: number): number {
  return new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, Math.floor(bytes)))).read;
}

export function clipBytes(text: string, bytes: number): string {
  return Buffer.byteLength(text) <= bytes ? text : `${text.slice(0, charsWithin(text, bytes - 3))}…`;
}
