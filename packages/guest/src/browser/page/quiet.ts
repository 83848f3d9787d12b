import { pause } from './dom.ts';
import { ASK, WATCH } from './signals.ts';

/** A change of colour alters nothing in the view. */
const MOVES =
  /opacity|transform|translate|scale|visibility|height|width|^(top|left|right|bottom)$|margin|display|grid/i;

const hasTimers = () => !dispatchEvent(new Event(ASK, { cancelable: true }));

function isMoving(): boolean {
  return document.getAnimations().some(({ playState, effect }) => {
    if (playState !== 'running' || !(effect instanceof KeyframeEffect)) return false;
    const isBrief = Number(effect.getComputedTiming().endTime) <= 1000;
    return (
      isBrief && effect.getKeyframes().some((frame) => Object.keys(frame).some((name) => MOVES.test(name)))
    );
  });
}

export const watch = () => void dispatchEvent(new Event(WATCH));

export async function quiet(maxMs: number): Promise<void> {
  const deadline = performance.now() + maxMs;
  // The first turn lets through what the action has queued, such as a render or the submitting of a form.
  await pause();
  while ((hasTimers() || isMoving()) && performance.now() < deadline) {
    await pause(4);
  }
}
