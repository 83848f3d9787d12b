import { SKILL_LIMITS } from '@otterbot/shared';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { indexOf } from './prompt-index.ts';

test('the index stays within its bound, and accounts for every skill', async () => {
  const skill = fc.record({
    length: fc.integer({ min: 0, max: 58 }),
    description: fc.string({ unit: 'binary', size: 'large' }),
  });
  await fc.assert(
    fc.property(fc.array(skill, { minLength: 1, maxLength: 400, size: 'max' }), (skills) => {
      const entries = skills.map(({ length, description }, at) => ({
        name: `s${at}-${'n'.repeat(length)}`,
        description,
      }));
      const index = indexOf(entries) ?? '';
      const listed = entries.filter(({ name }) => index.includes(`\n${name}`)).length;
      expect(Buffer.byteLength(JSON.stringify(index))).toBeLessThanOrEqual(SKILL_LIMITS.indexBytes);
      expect(listed + Number(/\n(\d+) more: /.exec(index)?.[1] ?? 0)).toBe(entries.length);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a few skills keep their whole descriptions', () => {
  const description = 'word '.repeat(200).trim();
  expect(indexOf([{ name: 'a', description }])).toContain(`a: ${description}`);
});
