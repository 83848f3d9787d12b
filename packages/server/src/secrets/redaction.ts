export interface Replacement {
  text: string;
  by: string;
}

/** The characters that stay the same wherever the value falls inside a longer base64 text. */
function base64Cores(value: Buffer): string[] {
  return [0, 1, 2].map((shift) => {
    const encoded = Buffer.concat([Buffer.alloc(shift), value]).toString('base64');
    return encoded.slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + value.length) * 4) / 3));
  });
}

/** A secret as it is and as services tend to echo it: in a URL, in JSON, in base64, in hex. */
export function spellingsOf(secret: string, by: string): Replacement[] {
  const bytes = Buffer.from(secret);
  const spellings = [
    secret,
    encodeURIComponent(secret.toWellFormed()),
    new URLSearchParams({ '': secret }).toString().slice(1),
    JSON.stringify(secret).slice(1, -1),
    bytes.toString('hex'),
    bytes.toString('base64'),
    ...base64Cores(bytes),
  ];
  return [...new Set(spellings)].map((text) => ({ text, by }));
}

/** Longest first, so that a secret which holds another is hidden whole. */
export function createRedactor(replacements: Replacement[]): (text: string) => string {
  const ordered = replacements.toSorted((a, b) => b.text.length - a.text.length);
  return (text) => ordered.reduce((rest, secret) => rest.replaceAll(secret.text, secret.by), text);
}
