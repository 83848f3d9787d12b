import { styleText } from 'node:util';
import { spelledOut } from '@otterbot/shared';

export { exact, exactLine } from '@otterbot/shared';

/** Text from a model, a file or a page, with nothing left in it that a terminal would obey. */
export function plain(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(/[^\P{Cc}\n\t]/gu, spelledOut);
}

/** Colours for stderr, where progress goes. A pipe and NO_COLOR get none. */
export function paint(style: Parameters<typeof styleText>[0], text: string): string {
  return styleText(style, text, { stream: process.stderr });
}

/** JSON leaves DEL and the C1 controls as they are, and some terminals obey those. */
export function toJson(value: unknown): string {
  return JSON.stringify(value).replace(/\p{Cc}/gu, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);
}

/** A command's result: `value` with --json, or else `text`. */
export function report({ json }: { json?: boolean }, value: unknown, text: string): void {
  console.log(json ? toJson(value) : plain(text));
}

export function brief(text: string, max: number): string {
  const line = plain(text.trim().slice(0, max * 2)).replace(/\s+/g, ' ');
  return line.length > max ? `${line.slice(0, max - 1)}…` : line;
}

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** Such as 2027-01-31 09:00:00, in this machine's time zone. */
export const localTime = (at: string) => new Date(at).toLocaleString('sv');
