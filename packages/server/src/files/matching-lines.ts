import { readSync } from 'node:fs';
import { containerOf } from './formats/signature.ts';
import { isPlainUtf8, withoutBom } from './formats/text.ts';
import { countLineEnds } from './page.ts';
import type { OpenFile } from './working-folder.ts';

const EXCERPT_CHARS = 300;
const LF = 0x0a;

/** V8 gives each string over 128 KiB fresh pages, and taking those costs four times as much as searching them. */
const PIECE_BYTES = 2 ** 16;
/** A pattern may look across lines, so it is shown this much on either side of a piece. */
const MARGIN_CHARS = 2 ** 12;

/** Whole lines of a text, of which the first `before` and last `after` characters are only there to be seen. */
interface Window {
  text: string;
  before: number;
  after: number;
}

const withLfOnly = (text: string) => text.replaceAll('\r\n', '\n');

/** The first `most` lines in which a match begins, each as `number:excerpt`. */
export function matchesInText(text: string, regex: RegExp, most: number): string[] {
  return [...matchingLines([{ text: withLfOnly(text), before: 0, after: 0 }], regex).take(most)];
}

/** As `matchesInText`, without holding the file. Undefined unless it is plain UTF-8 in lines that fit a piece. */
export function matchesInPieces(file: OpenFile, regex: RegExp, most: number): string[] | undefined {
  try {
    return [...matchingLines(windowsOf(piecesOf(file)), regex).take(most)];
  } catch (error) {
    if (error instanceof NotPlain) return undefined;
    throw error;
  }
}

class NotPlain extends Error {}

function* piecesOf({ fd, stats }: OpenFile): Generator<string> {
  const buffer = Buffer.allocUnsafeSlow(PIECE_BYTES);
  for (let at = 0; at < stats.size; ) {
    const read = buffer.subarray(0, readSync(fd, buffer, 0, Math.min(PIECE_BYTES, stats.size - at), at));
    const lines = at + read.length === stats.size ? read : read.subarray(0, read.lastIndexOf(LF) + 1);
    if (lines.length === 0 || !isPlainUtf8(lines) || (at === 0 && containerOf(lines))) throw new NotPlain();
    yield withLfOnly(at === 0 ? withoutBom(lines.toString()) : lines.toString());
    at += lines.length;
  }
}

function* windowsOf(pieces: Iterable<string>): Generator<Window> {
  let [earlier, current] = ['', ''];
  for (const next of pieces) {
    const later = next.slice(0, next.indexOf('\n', MARGIN_CHARS) + 1 || undefined);
    yield { text: earlier + current + later, before: earlier.length, after: later.length };
    [earlier, current] = [current.slice(-MARGIN_CHARS), next];
  }
  yield { text: earlier + current, before: earlier.length, after: 0 };
}

function* matchingLines(windows: Iterable<Window>, regex: RegExp): Generator<string> {
  let line = 1;
  for (const { text, before, after } of windows) {
    const stop = text.length - after;
    let counted = before;
    regex.lastIndex = before;
    for (let match = regex.exec(text); match && match.index < stop; match = regex.exec(text)) {
      const start = match.index === 0 ? 0 : text.lastIndexOf('\n', match.index - 1) + 1;
      const lineEnd = text.indexOf('\n', match.index);
      const end = lineEnd < 0 ? text.length : lineEnd;
      line += countLineEnds(text.slice(counted, start));
      counted = start;
      yield `${line}:${excerptOf(text.slice(start, end), match.index - start)}`;
      regex.lastIndex = end + 1;
    }
    if (after > 0) line += countLineEnds(text.slice(counted, stop));
  }
}

function excerptOf(line: string, at: number): string {
  const from = line.length > EXCERPT_CHARS ? Math.max(0, at - EXCERPT_CHARS / 3) : 0;
  const to = from + EXCERPT_CHARS;
  // The copy lets go of the text around it, which a slice would keep in memory.
  const excerpt = Buffer.from(line.slice(from, to).trimEnd()).toString();
  return `${from > 0 ? '…' : ''}${excerpt}${to < line.length ? '…' : ''}`;
}
