import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { BoundedOutput } from './bounded-output.ts';

test('keeps the head and the tail and counts the rest, however the stream is split', async () => {
  await fc.assert(
    fc.property(fc.array(fc.string({ maxLength: 60 })), fc.integer({ min: 1, max: 40 }), (chunks, half) => {
      const output = new BoundedOutput(half * 2);
      for (const chunk of chunks) output.add(Buffer.from(chunk));
      const whole = chunks.join('');
      const cut = whole.length - half * 2;
      expect(output.text().replace(/\n\[(\d+) bytes.*\n/, '\n$1\n')).toBe(
        cut <= 0 ? whole : `${whole.slice(0, half)}\n${cut}\n${whole.slice(-half)}`,
      );
    }),
    { seed: 1 },
  );
});

test('loses nothing when short output turns long', () => {
  const output = new BoundedOutput(10_000);
  const lines = Array.from({ length: 1500 }, (_, index) => `${index}\n`);
  for (const line of lines) output.add(Buffer.from(line));
  expect(output.text()).toBe(lines.join(''));
});
