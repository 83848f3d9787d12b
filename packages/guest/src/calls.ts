import { Display } from './display.ts';
import { setUp } from './environment.ts';
import { fileCalls } from './files.ts';
import { findPrograms } from './programs.ts';
import { proxyCalls } from './proxy.ts';
import type { Handler } from './serve.ts';

/** Registers work for when the sandbox is about to stop, such as saving cookies. It gets a few seconds. */
export type OnStop = (tidy: () => Promise<unknown>) => void;

/** All that the server can ask of a sandbox. */
export function createCalls(_onStop: OnStop) {
  const display = new Display();
  return {
    ping: () => true,
    'programs.find': findPrograms,
    setUp: (settings: Parameters<typeof setUp>[0]) => setUp(settings, display),
    'display.start': () => display.start(),
    'display.vnc': () => display.connect(),
    ...proxyCalls(),
    ...fileCalls,
  } satisfies Record<string, Handler>;
}

export type Calls = ReturnType<typeof createCalls>;
