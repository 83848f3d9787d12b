import type { Approval, CardField, Decision } from '@otterbot/shared';
import { exact, exactLine, paint } from './terminal.ts';

/** Begins each line of a card, so that no text in it can pass for the prompt. */
export const CARD_EDGE = '│ ';

const questionOf = ({ kind, args }: Approval) =>
  kind === 'question' ? (args as { question?: string; options?: string[] }) : {};

export const cardTitle = (card: Approval) => exactLine(questionOf(card).question ?? card.title);

function fieldLines({ label, text, format, imageBlobId }: CardField, color: typeof paint): string[] {
  const lines = exact(text)
    .split('\n')
    .map((line) =>
      format === 'diff' && /^[+-]/.test(line) ? color(line[0] === '+' ? 'green' : 'red', line) : line,
    );
  const note = imageBlobId ? ' (the app shows the picture)' : '';
  return [color('dim', exactLine(label) + note), ...lines.map((line) => `  ${line}`)];
}

/** The whole card, with nothing in it hidden. */
export function cardLines(card: Approval, color = paint): string[] {
  const { options = [] } = questionOf(card);
  return [
    color('bold', cardTitle(card)),
    ...(card.warning ? [color('red', exactLine(card.warning))] : []),
    ...card.fields.flatMap((field) => fieldLines(field, color)),
    ...options.map((option, index) => `${index + 1}. ${exactLine(option)}`),
  ];
}

/** Undefined if the line is no answer. Only a whole word commits. */
export function readDecision(card: Approval, line: string): Decision | undefined {
  const typed = line.trim();
  if (card.kind === 'question') {
    const option = /^\d+$/.test(typed) ? questionOf(card).options?.[Number(typed) - 1] : undefined;
    return typed ? { decision: 'commit', reason: option ?? typed } : undefined;
  }
  if (/^(y|yes|commit)$/i.test(typed)) return { decision: 'commit' };
  if (/^(a|always)$/i.test(typed) && card.standing) return { decision: 'commit', always: true };
  if (/^(r|run)$/i.test(typed) && card.siteForRun) return { decision: 'commit', forRun: true };
  const refusal = /^(?:n|no|cancel)(?:[\s,:]+(.*))?$/is.exec(typed);
  return refusal ? { decision: 'cancel', reason: refusal[1] } : undefined;
}
