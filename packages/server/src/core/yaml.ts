import { LIMITS } from '@otterbot/shared';
import { assertBounded, TOO_DEEP, withLf } from '@otterbot/shared/typed-text';
import { Composer, type CST, type Document, Lexer, LineCounter, Parser } from 'yaml';

/** Words, marks and gaps. A plan of 10,000 tasks has about half as many, and each takes some 500 bytes. */
const MAX_TOKENS = 1_000_000;
const MAX_ALIASES = 10_000;
/** Every value is text, so that `1.10` and `true` stay as written. The library's check of keys is quadratic. */
const OPTIONS = { schema: 'failsafe', merge: true, uniqueKeys: false, logLevel: 'error' } as const;
/** Text copied from a web page has no-break spaces where YAML needs plain ones. */
const LAYOUT = /^[ \u00a0-]*(?:[\w-]+:[ \u00a0]+)?/gm;

export interface Yaml {
  document: Document.Parsed;
  value: unknown;
  /** What the document's ranges point into. */
  text: string;
  lineAt(offset: number): number;
}

/** The library sets no bounds of its own, so it is fed token by token. */
function* boundedTokens(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let count = 0;
  for (const source of new Lexer().lex(text)) {
    if (++count > MAX_TOKENS) throw new Error(`it has more than ${MAX_TOKENS} words and marks`);
    for (const token of parser.next(source)) {
      yield token;
      if (token.type === 'error') return;
    }
    // The stack holds the document and a scalar too.
    if (parser.stack.length > LIMITS.bodyDepth + 2) throw new Error(TOO_DEEP);
  }
  yield* parser.end();
}

/** The library makes an `Error` for every stray mark, and their stacks would cost more than all the rest. */
function compose(text: string, lines: LineCounter) {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    const [first, second] = new Composer(OPTIONS).compose(boundedTokens(text, lines), true, text.length);
    return [first, second];
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** Throws the reason if it is not one sound document. `firstLine` is where the text starts in its file. */
export function readYaml(typed: string, firstLine = 1): Yaml {
  const text = withLf(typed).replace(LAYOUT, (layout) => layout.replaceAll('\u00a0', ' '));
  const lines = new LineCounter();
  const lineAt = (offset: number) => lines.linePos(offset).line + firstLine - 1;
  const [document, second] = compose(text, lines);
  if (!document) throw new Error('it is empty');
  const [error] = document.errors;
  if (error) throw new Error(`${error.message} at line ${lineAt(error.pos[0])}`);
  if (second?.toJS()) throw new Error(`a second document starts at line ${lineAt(second.range[0])}`);
  const value = document.toJS({ maxAliasCount: MAX_ALIASES });
  assertBounded(value);
  return { document, value, text, lineAt };
}
