import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { createStreamParser } from './blocks.ts';

const BLOCKS = [
  '# Title',
  'Some **bold** words.',
  '- one\n- two',
  '1. first\n\n   more',
  '> quoted',
  '```js\na\n\nb\n```',
  '| a | b |\n|---|---|\n| 1 | 2 |',
  '---',
];
const shapeOf = (blocks) =>
  blocks.filter(({ type }) => type !== 'space').map(({ type, raw }) => [type, raw.trim()]);

it('parses a reply alike however it was cut into pieces', async () => {
  const blocks = fc.array(fc.constantFrom(...BLOCKS), { minLength: 1, maxLength: 8 });
  const property = fc.property(blocks, fc.integer({ min: 1, max: 9 }), (chosen, step) => {
    const text = chosen.join('\n\n');
    const parse = createStreamParser();
    for (let end = step; end < text.length; end += step) parse(text.slice(0, end));
    expect(shapeOf(parse(text))).toEqual(shapeOf(createStreamParser()(text)));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
