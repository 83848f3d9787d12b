// Runs in the page's own world, before its scripts. It counts the short timers that an action sets off, so that a
// delayed reaction is waited for and a prompt one costs nothing. A page that meddles can only be read too early or late.
import { ASK, WATCH } from './signals.ts';

const MAX_DELAY_MS = 1100;
const MAX_CHAIN = 3;
const WATCH_MS = 10_000;
const UNCOUNTED = Number.POSITIVE_INFINITY;

const pending = new Set<string>();
/** A new page is watched from its start. */
let watchedAt = performance.now();
let maxDelay = 300;
/** How many timers led to the code that is running. */
let chain = 0;

type Starter = 'setTimeout' | 'setInterval' | 'requestAnimationFrame';
type Stopper = 'clearTimeout' | 'clearInterval' | 'cancelAnimationFrame';

function count(start: Starter, stop: Stopper): void {
  const keyOf = (id: unknown) => `${start === 'requestAnimationFrame'}${id}`;
  const starter = new Proxy(window[start], {
    apply(target, self, [callback, ...rest]) {
      if (typeof callback !== 'function') return Reflect.apply(target, self, [callback, ...rest]);
      const delay = Number(rest[0]) || 0;
      // An interval is waited for only if it is quick enough to be an animation.
      const isShort = delay <= (start === 'setInterval' ? 50 : maxDelay);
      const isCounted = isShort && chain < MAX_CHAIN && performance.now() - watchedAt < WATCH_MS;
      const depth = chain + (delay > 50 ? 1 : 0.05);
      const run = function (this: unknown, ...args: unknown[]) {
        chain = pending.has(key) ? depth : UNCOUNTED;
        if (start !== 'setInterval') pending.delete(key);
        try {
          return callback.apply(this, args);
        } finally {
          chain = 0;
        }
      };
      const id = Reflect.apply(target, self, [run, ...rest]);
      const key = keyOf(id);
      if (isCounted) pending.add(key);
      return id;
    },
  });
  const stopper = new Proxy(window[stop], {
    apply(target, self, args) {
      pending.delete(keyOf(args[0]));
      return Reflect.apply(target, self, args);
    },
  });
  Object.assign(window, { [start]: starter, [stop]: stopper });
}

count('setTimeout', 'clearTimeout');
count('setInterval', 'clearInterval');
count('requestAnimationFrame', 'cancelAnimationFrame');
addEventListener(WATCH, () => {
  pending.clear();
  [watchedAt, maxDelay] = [performance.now(), MAX_DELAY_MS];
});
addEventListener(ASK, (event) => pending.size > 0 && event.preventDefault());
