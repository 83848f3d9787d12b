import { useState } from 'react';
import { useServerEvents } from '../app/hooks.ts';

export const FLIGHT_MS = 2400;
export const MOST_LETTERS = 50;

/** A bus message on its way from one bot to another. */
export interface Letter {
  id: string;
  from: string;
  to: string;
  /** By `performance.now()`. */
  sentAt: number;
}

export function useLetters(): Letter[] {
  const [letters, setLetters] = useState<Letter[]>([]);
  useServerEvents((event) => {
    if (event.type !== 'bus') return;
    const { id, from, to } = event.busMessage;
    if (!from || !to || from === to) return;
    const letter = { id, from, to, sentAt: performance.now() };
    const others = (all: Letter[]) => all.filter((each) => each.id !== id);
    setLetters((all) => [...others(all), letter].slice(-MOST_LETTERS));
    setTimeout(() => setLetters(others), FLIGHT_MS);
  });
  return letters;
}
