import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { partsOf, splitText } from './parts.ts';
import { afterFailure } from './sender.ts';

const textOf = (...units) =>
  fc.string({
    unit: fc.constantFrom('a', 'word', ' ', '\n', '🦦', 'é', ...units),
    maxLength: 300,
    size: 'max',
  });
const limits = fc.integer({ min: 20, max: 200 });
const visible = (text) => text.replace(/[\s`]/g, '');

test('pieces fit, are whole characters, and lose nothing', async () => {
  const property = fc.property(textOf('```', '`'), limits, (text, limit) => {
    const pieces = splitText(text, limit);
    expect(pieces.filter((piece) => piece.length > limit || !piece.trim() || !piece.isWellFormed())).toEqual(
      [],
    );
    expect(visible(pieces.join(''))).toBe(visible(text));
  });
  await fc.assert(property, { seed: 9, numRuns: 500 });
});

test('a code block that is cut stays a code block', () => {
  const pieces = splitText(`Look:\n\`\`\`js\n${'let a = 1;\n'.repeat(10)}\`\`\`\nDone`, 60);
  expect(pieces.map((piece) => piece.split('```').length)).toEqual([3, 3, 3]);
});

test('a text that would flood the chat comes as a file', () => {
  const text = 'word '.repeat(200_000);
  expect(partsOf(text, 'discord').map(({ file }) => file?.text)).toEqual([undefined, text]);
});

test('a message is shown as undelivered after three tries, and given up after a day', () => {
  const after = (attempts, hours, kind = 'unsure') =>
    afterFailure(
      { attempts, once: false, createdAt: new Date(0).toISOString() },
      { kind, message: '' },
      hours * 3_600_000,
    ).status;
  expect([after(1, 0), after(2, 0), after(200, 23), after(200, 25), after(0, 0, 'refused')]).toEqual([
    'waiting',
    'failing',
    'failing',
    'failed',
    'failed',
  ]);
});
