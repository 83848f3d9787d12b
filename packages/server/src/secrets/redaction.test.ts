import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRedactor, spellingsOf } from './redaction.ts';

test('a secret is hidden wherever it stands, plain or encoded', async () => {
  const encodings = [
    (text) => text,
    encodeURIComponent,
    JSON.stringify,
    (text) => Buffer.from(text).toString('base64'),
  ];
  const text = (minLength) => fc.string({ unit: 'grapheme', minLength });
  await fc.assert(
    fc.property(text(0), text(8), text(0), fc.constantFrom(...encodings), (before, secret, after, encode) => {
      const redact = createRedactor(spellingsOf(secret, '\u0000'));
      const redacted = redact(encode(before + secret + after));
      expect(redacted).toContain('\u0000');
      expect(redacted).not.toContain(secret);
    }),
    { seed: 5, numRuns: 300 },
  );
});
