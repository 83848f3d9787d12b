import { Fault } from '../core/errors.ts';
import { FILE_LIMITS } from './limits.ts';

/** Where to start reading. Both count from 1. */
export interface Position {
  line?: number;
  column?: number;
}

/** As much of a text as one result holds, ending on a whole line if it can, and how to read on. */
export function pageOf(
  text: string,
  { line = 1, column = 1 }: Position,
  size: number = FILE_LIMITS.pageChars,
): string {
  let lineStart = 0;
  for (let at = 1; at < line; at++) {
    lineStart = text.indexOf('\n', lineStart) + 1;
    if (lineStart === 0 || lineStart === text.length) {
      throw new Fault('invalid', `There is no line ${line}: the last is ${at}.`);
    }
  }
  const lineEnd = text.indexOf('\n', lineStart);
  const chars = (lineEnd < 0 ? text.length : lineEnd) - lineStart;
  if (column > Math.max(1, lineEnd < 0 ? chars : chars + 1))
    throw new Fault('invalid', `There is no column ${column}: line ${line} has ${chars} characters.`);
  const start = lineStart + column - 1;
  if (text.length - start <= size) return text.slice(start);

  const window = text.slice(start, start + size);
  const lines = window.slice(0, window.lastIndexOf('\n') + 1);
  const part = lines || window.replace(/[\ud800-\udbff]$/, '');
  const next = lines ? `line=${line + countLineEnds(lines)}` : `line=${line} column=${column + part.length}`;
  return `${part}\n[${text.length - start - part.length} more characters. Read on with ${next}.]`;
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
