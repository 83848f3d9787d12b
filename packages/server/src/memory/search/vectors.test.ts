import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { best } from './best.ts';
import { bitScores, bitsOf } from './vectors.ts';

it('scores bits by the sum of the query where they are set', async () => {
  const vector = fc.int16Array({ minLength: 20, maxLength: 20 });
  await fc.assert(
    fc.property(vector, vector, fc.array(vector), (query, centre, others) => {
      const bits = Buffer.concat(others.map((other) => bitsOf(other, centre)));
      const sums = others.map((other) =>
        [...centre].reduce((sum, mid, at) => sum + ((other[at] ?? 0) > mid ? (query[at] ?? 0) - mid : 0), 0),
      );
      expect([...bitScores(query, centre, bits)]).toEqual(sums);
    }),
    { seed: 7 },
  );
});

it('picks the best as a stable sort would', async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(5), { size: 'medium' }), fc.integer({ min: 1, max: 30 }), (scores, count) => {
      const scoreOf = (place: number) => scores[place] ?? 0;
      const sorted = [...scores.keys()].sort((a, b) => scoreOf(b) - scoreOf(a));
      expect(best(scores.keys(), scoreOf, count)).toEqual(sorted.slice(0, count));
    }),
    { seed: 7 },
  );
});
