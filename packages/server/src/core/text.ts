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
