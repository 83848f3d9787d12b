import { setTimeout as sleep } from 'node:timers/promises';
import { createCalls } from './calls.ts';
import { serve } from './serve.ts';

const TIDY_MS = 3000;

async function main(): Promise<void> {
  process.title = 'otterbot-guest';
  // A stray error in one call must not take the others with it.
  process.on('uncaughtException', (error) => console.error(error));
  const tidyUps: (() => Promise<unknown>)[] = [];
  const calls = createCalls((tidy) => tidyUps.push(tidy));
  await serve(process.stdin, process.stdout, calls);
  // The stream also ends when the server dies, and every process of the sandbox ends with this one.
  await Promise.race([Promise.allSettled(tidyUps.map((tidy) => tidy())), sleep(TIDY_MS)]);
  process.exit();
}

void main();
