import { browserCalls } from './browser/calls.ts';
import { Desktop, type DesktopAction } from './desktop/desktop.ts';
import { Display } from './display.ts';
import { setUp } from './environment.ts';
import { fileCalls } from './files.ts';
import { mirrorCalls } from './mirror.ts';
import { usage } from './processes.ts';
import { findPrograms } from './programs.ts';
import { proxyCalls } from './proxy.ts';
import type { Handler } from './serve.ts';
import { shellCalls } from './shell.ts';
import { openTerminal } from './terminal.ts';

/** Registers work for when the sandbox is about to stop, such as saving cookies. It gets a few seconds. */
export type OnStop = (tidy: () => Promise<unknown>) => void;

/** All that the server can ask of a sandbox. */
export function createCalls(onStop: OnStop) {
  const display = new Display();
  const mirrors = mirrorCalls();
  const desktop = new Desktop(display);
  return {
    ping: () => true,
    'programs.find': findPrograms,
    setUp: (settings: Parameters<typeof setUp>[0]) => setUp(settings, display),
    ...browserCalls(display, onStop),
    desktop: (action: DesktopAction, signal: AbortSignal) => desktop.act(action, signal),
    'display.start': () => display.start(),
    'display.vnc': () => display.connect(),
    ...proxyCalls(),
    usage,
    terminal: openTerminal,
    ...fileCalls,
    ...mirrors,
    ...shellCalls(
      async (name, thorough) => (await mirrors['mirror.changes']({ name, thorough }).next()).done === true,
    ),
  } satisfies Record<string, Handler>;
}

export type Calls = ReturnType<typeof createCalls>;
