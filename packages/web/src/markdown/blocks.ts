import { Lexer, type Token } from 'marked';
import remend from 'remend';

export function blocksOf(text: string): Token[] {
  return Lexer.lex(text, { gfm: true, breaks: true });
}

/** New text can still change the last block, and join it to the one before the blank line above it. */
const OPEN_BLOCKS = 3;

/** Parses a text that only grows, at a cost that follows what is new rather than the whole. */
export function createStreamParser(): (text: string) => Token[] {
  let settled: Token[] = [];
  let settledText = '';
  return (text) => {
    if (!text.startsWith(settledText)) [settled, settledText] = [[], ''];
    const closed = blocksOf(text.slice(settledText.length)).slice(0, -OPEN_BLOCKS);
    const closedText = closed.map((block) => block.raw).join('');
    // The lexer rewrites some input, such as line ends. What it rewrote cannot be measured, so it stays open.
    if (text.startsWith(closedText, settledText.length)) {
      settled = [...settled, ...closed];
      settledText += closedText;
    }
    return [...settled, ...blocksOf(remend(text.slice(settledText.length), { linkMode: 'text-only' }))];
  };
}
