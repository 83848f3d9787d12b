import { isObject } from './loose-json.ts';
import type { CallBlock } from './spellings.ts';

// Whether a model is making a call, or only showing one. In doubt, it is showing it.

const EXAMPLE =
  /\b(examples?(?![\w./-]\w| file)|e\.g\.|for instance|such as|looks? like|like (this|so)|syntax|show you|demonstrat|illustrat|(not|n't|never) (run|execute|call))/i;
const REPORTING = /\b(would|could|can|format|says?|said|contains?|reads|wrote|written|how|asks?)\b/i;
const INTENT = /\b(I['’]ll|I will|I(['’]m| am) going to|I need to|let me|let['’]s)\b/i;

const lastOf = (text: string, boundary: RegExp) => text.trimEnd().slice(-600).split(boundary).at(-1) ?? '';

/** `lead` and `rest` are the prose before and after the block. */
export function isMeant(block: CallBlock, isFenced: boolean, lead: string, rest: string): boolean {
  const isMarkup = block.isTagged && !isFenced;
  if (!lead.trim()) return !rest || (isMarkup && !EXAMPLE.test(rest) && !REPORTING.test(rest));
  if (rest) return false;

  const line = lead.slice(lead.lastIndexOf('\n') + 1);
  const isInCode = lead.split('```').length % 2 === 0 || line.split('`').length % 2 === 0;
  if (isInCode || /^\s*>/.test(line) || EXAMPLE.test(lastOf(lead, /\n\s*\n/))) return false;
  const sentence = lastOf(lead, /[.!?]\s|\n/);
  return INTENT.test(sentence) || (isMarkup && !REPORTING.test(sentence));
}

/** Letters and digits alone, so that spacing, quoting and escapes make no difference. */
const skeleton = (text: string) =>
  text
    .replace(/(?<!\\)\\+u([\da-f]{4})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\\+[nrt]?|[^\p{L}\p{N}]/gu, '')
    .toLowerCase();

function linesIn(value: unknown): string[] {
  if (typeof value === 'string') return value.split('\n');
  return isObject(value) || Array.isArray(value) ? Object.values(value).flatMap(linesIn) : [];
}

/** Whether a tool's result holds this call, in any spelling. Then a file or a page wrote it, not the model. */
export function isQuoted(tool: string, args: unknown, results: string[]): boolean {
  const name = skeleton(tool);
  const asCall = new RegExp(`(name|tool|function|toolcalls?)${name}`);
  const asCode = new RegExp(`${RegExp.escape(tool)}\\(\\s*(\\{|\\w+\\s*=)`);
  const lines = linesIn(args).map(skeleton);
  return results.some((result) => {
    const letters = skeleton(result);
    const hasCall = asCall.test(letters) || asCode.test(result);
    return hasCall && lines.every((line) => letters.includes(line));
  });
}

/** Code is passed over. In the middle of a sentence, the tag is only talked of. */
const CODE_OR_RESULT =
  /```.*?(?:```|$)|`[^`\n]*`|((?<=^|\n)<tool_response>|<tool_response>(?![.,)]| \p{Ll}))/gsu;

/** The text up to where the model begins to write a tool's result itself. All that follows rests on that. */
export function beforeMadeUpResult(text: string): string {
  return text.slice(0, text.matchAll(CODE_OR_RESULT).find(([, tag]) => tag)?.index);
}
