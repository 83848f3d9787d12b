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

/** The largest size to which the longest entries can be cut so that all of them fit. */
function fairShare(sizes: number[], total: number): number {
  let left = total;
  for (const [index, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = left / (sizes.length - index);
    if (size > share) return share;
    left -= size;
  }
  return Number.POSITIVE_INFINITY;
}

/** Cuts the longest of the texts until they fit together, with a line break after each. */
export function clipFairly(texts: string[], bytes: number): string[] {
  const share = fairShare(
    texts.map((text) => Buffer.byteLength(text) + 1),
    bytes,
  );
  return texts.map((text) => clipBytes(text, share - 1));
}
