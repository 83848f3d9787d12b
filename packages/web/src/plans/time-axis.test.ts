import { expect, it } from 'vitest';
import { axisFor, formatDuration, waitsOf } from './time-axis.ts';

const at = (seconds) => new Date(seconds * 1000).toISOString();

it('cards that overlap are one stretch of waiting, and an open one lasts until now', () => {
  const cards = [
    { createdAt: at(2), decidedAt: at(8) },
    { createdAt: at(3), decidedAt: at(5) },
    { createdAt: at(4), decidedAt: at(9) },
    { createdAt: at(20) },
  ];
  expect(waitsOf({ status: 'waiting', startedAt: at(0), cards }, 30_000)).toEqual([
    { from: 2000, to: 8000 },
    { from: 8000, to: 9000 },
    { from: 20_000, to: 30_000 },
  ]);
});

it.each([0, 1, 4999, 5001, 3_600_000, 400 * 86_400_000])(
  'an axis covers %i ms in one to five steps',
  (to) => {
    const axis = axisFor({ from: 0, to });
    expect(axis.to).toBeGreaterThanOrEqual(to);
    expect([1, 2, 3, 4, 5]).toContain(axis.to / axis.step);
  },
);

it('a duration is given in its two largest units', () => {
  expect([0, 420, 9960, 59_700, 61_000, 3_605_000, 90_000_000].map(formatDuration)).toEqual([
    '0s',
    '0.4s',
    '10s',
    '1m',
    '1m 1s',
    '1h',
    '1d 1h',
  ]);
});
