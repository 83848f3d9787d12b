const IMAGE_SIGNATURES = {
  'image/png': /^89504e470d0a1a0a/,
  'image/jpeg': /^ffd8ff/,
  'image/gif': /^474946383[79]61/,
  'image/webp': /^52494646.{8}57454250/,
};

/** The media type of an image that models can see, by its content. */
export function imageType(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, 12);
  return Object.entries(IMAGE_SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
}

/** `ole` is what Office used before 2007, and still wraps around a document that has a password. */
export function containerOf(bytes: Buffer): 'pdf' | 'zip' | 'ole' | undefined {
  const start = bytes.toString('hex', 0, 4);
  if (start === '504b0304') return 'zip';
  if (start === 'd0cf11e0') return 'ole';
  return /^(\xef\xbb\xbf)?\s*%PDF-\d/.test(bytes.toString('latin1', 0, 1024)) ? 'pdf' : undefined;
}
