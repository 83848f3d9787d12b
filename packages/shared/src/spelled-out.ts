export const spelledOut = (character: string) => `\\u{${character.codePointAt(0)?.toString(16)}}`;

/** For a card in plain text: characters that hide or reorder text are spelled out. */
export function exact(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\p{Cf}\p{Zl}\p{Zp}]/gu, spelledOut);
}

export const exactLine = (text: string) => exact(text).replaceAll('\n', ' ');
