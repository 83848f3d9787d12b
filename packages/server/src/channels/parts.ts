import { CHANNEL_SERVICES, type ChannelService } from '@otterbot/shared';
import type { Part } from './schema.ts';

const FENCE = '```';
const FENCE_ROOM = 2 * (FENCE.length + 1);
const MAX_PARTS = 8;

/** After a line if one ends late enough, or else after a word, and never inside a character or a fence. */
function cutPoint(text: string, room: number): number {
  const head = text.slice(0, room);
  const natural = ['\n', ' '].map((mark) => head.lastIndexOf(mark) + 1).find((at) => at > room / 2);
  return natural ?? head.replace(/([\ud800-\udbff]|`{1,2})$/, '').length;
}

/** Pieces of at most `limit` characters. A code block that is cut is closed, and opened again in the next. */
export function splitText(text: string, limit: number): string[] {
  const pieces: string[] = [];
  for (let rest = text, inCode = false; rest; ) {
    const opening = inCode ? `${FENCE}\n` : '';
    const piece = rest.slice(
      0,
      opening.length + rest.length <= limit ? limit : cutPoint(rest, limit - FENCE_ROOM),
    );
    rest = rest.slice(piece.length);
    if (piece.split(FENCE).length % 2 === 0) inCode = !inCode;
    // The services refuse a blank message.
    if (piece.trim()) pieces.push(opening + piece + (inCode && rest ? `\n${FENCE}` : ''));
  }
  return pieces;
}

export const textFile = (name: string, text: string): Part => ({ text: '', file: { name, text } });

/** Text that would flood the chat comes as its start, and then whole as a file. */
export function partsOf(text: string, service: ChannelService): Part[] {
  const parts = splitText(text, CHANNEL_SERVICES[service].textChars).map((piece) => ({ text: piece }));
  return parts.length <= MAX_PARTS ? parts : [...parts.slice(0, 1), textFile('whole-message.md', text)];
}
