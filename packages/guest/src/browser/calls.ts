import { existsSync } from 'node:fs';
import type { Display } from '../display.ts';
import { HOME, PROXY_PORT } from '../protocol.ts';
import { BotBrowser } from './browser.ts';
import type { PageScripts } from './world.ts';

/** Put in by the build. */
declare const PAGE_SCRIPTS: PageScripts;

// Debian's launcher script takes a tenth of a second, and adds flags for a desktop.
const PROGRAMS = [
  '/usr/lib/chromium/chromium',
  '/usr/bin/chromium',
  '/usr/bin/chromium-browser',
  '/opt/google/chrome/chrome',
];

type Input<Name extends 'act' | 'inspect' | 'picture'> = Parameters<BotBrowser[Name]>[0];

export function browserCalls(display: Display, onStop: (tidy: () => Promise<unknown>) => void) {
  const browser = new BotBrowser({
    folder: `${HOME}/.browser`,
    executablePath: PROGRAMS.find(existsSync) ?? 'chromium',
    args: [`--proxy-server=127.0.0.1:${PROXY_PORT}`, '--proxy-bypass-list=<-loopback>'],
    hasScreen: () =>
      display.start().then(
        () => true,
        () => false,
      ),
    scripts: PAGE_SCRIPTS,
  });
  onStop(() => browser.close());
  return {
    'browser.show': () => display.start().then(() => browser.show()),
    'browser.inspect': (input: Input<'inspect'>) => browser.inspect(input),
    'browser.act': (input: Input<'act'>, signal: AbortSignal) => browser.act(input, signal),
    'browser.picture': (input: Input<'picture'>) => browser.picture(input),
    'browser.release': (owner: string) => browser.release(owner),
  };
}
