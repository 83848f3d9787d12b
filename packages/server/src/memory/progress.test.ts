import { expect, it, onTestFinished, vi } from 'vitest';
import { Progress } from './progress.ts';

it.each([
  ['until slow work is done', { lastMove: 200, done: 200 }, 200],
  ['no longer once it stalls', { lastMove: 40, done: Infinity }, 105],
  ['less than five minutes', { lastMove: Infinity, done: Infinity }, 290],
])('waits %s', async (_, { lastMove, done }, seconds) => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  const progress = new Progress({
    now: () => new Date(),
    sleep: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
  });
  setInterval(() => Date.now() <= lastMove * 1000 && progress.moved(), 20_000);
  const ended = progress.until(() => Date.now() >= done * 1000).then(() => Date.now());
  await vi.advanceTimersByTimeAsync(400_000);
  expect(await ended).toBe(seconds * 1000);
});
