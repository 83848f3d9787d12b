import { styleText } from 'node:util';
import { spelledOut } from '@otterbot/shared';

export { exact } from '@otterbot/shared';

/** Text from a model, a file or a page, with nothing left in it that a terminal would obey. */
export function plain(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(/[^\P{Cc}\n\t]/gu, spelledOut);
}

/** Colours for stderr, where progress goes. A pipe and NO_COLOR get none. */
export function paint(style: Parameters<typeof styleText>[0], text: string): string {
  return styleText(style, text, { stream: process.stderr });
}

/** A command's result: `value` with --json, or else `text`. */
export function report({ json }: { json?: boolean }, value: unknown, text: string): void {
  console.log(json ? JSON.stringify(value) : plain(text));
}

export function brief(text: string, max: number): string {
  const line = plain(text.trim().slice(0, max * 2)).replace(/\s+/g, ' ');
  return line.length > max ? `${line.slice(0, max - 1)}…` : line;
}
