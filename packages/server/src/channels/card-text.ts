import { type Approval, CHANNEL_SERVICES, type ChannelService, type Decision, exact } from '@otterbot/shared';
import { oneLine } from '../core/text.ts';
import type { Button } from './adapter.ts';
import { textFile } from './parts.ts';
import type { Part } from './schema.ts';

/** For the outcome, and for the marks that keep the text exact. */
const RESERVED_CHARS = 100;

const OUTCOMES = { committed: 'Committed', cancelled: 'Cancelled', void: 'Withdrawn: it no longer applies' };

const questionOf = ({ kind, args }: Approval) =>
  kind === 'question' ? (args as { question: string; options?: string[] }) : undefined;

/** Each line of a longer text is marked, so that none can pass for another field. */
const labelled = (label: string, text: string) =>
  text.includes('\n') ? `${label}:\n${text.replace(/^/gm, '│ ')}` : `${label}: ${text}`;

function wholeCard(card: Approval): string {
  const question = questionOf(card);
  const lines = question
    ? [
        labelled(`${card.agentId} asks`, question.question),
        ...(question.options ?? []).map((option, index) => labelled(String(index + 1), option)),
        'Reply to this message to answer in words.',
      ]
    : [
        labelled(`${card.agentId} needs your Commit`, card.title),
        ...(card.warning ? [labelled('Warning', card.warning)] : []),
        ...card.fields.map(({ label, text }) => labelled(label, text)),
      ];
  return exact(lines.join('\n')).toWellFormed();
}

/** The one standing rule that a chat app can store. */
const allowsSite = ({ standing }: Approval) => standing?.effect === 'leak';

function buttonsOf(card: Approval): Button[] {
  const cancel = { label: 'Cancel', data: `${card.id} cancel` };
  const question = questionOf(card);
  const forRun = card.siteForRun ? [{ label: 'Allow the site for this run', data: `${card.id} run` }] : [];
  const always = allowsSite(card) ? [{ label: 'Always allow the site', data: `${card.id} always` }] : [];
  if (!question)
    return [{ label: 'Commit', data: `${card.id} commit`, primary: true }, cancel, ...forRun, ...always];
  const options = (question.options ?? []).map((option, index) => ({
    label: oneLine(`${index + 1}: ${option}`, 70),
    data: `${card.id} ${index}`,
  }));
  return [...options, cancel];
}

export function decisionFor(card: Approval, choice: string): Decision | undefined {
  if (choice === 'commit' || choice === 'cancel') return { decision: choice };
  if (choice === 'run' && card.siteForRun) return { decision: 'commit', forRun: true };
  if (choice === 'always' && allowsSite(card)) return { decision: 'commit', always: true };
  const reason = questionOf(card)?.options?.[Number.parseInt(choice, 10)];
  return reason === undefined ? undefined : { decision: 'commit', reason };
}

/** A card is never cut. If it cannot be shown whole, the buttons follow a file that holds it. */
export function cardParts(card: Approval, service: ChannelService): Part[] {
  const whole = wholeCard(card);
  const fits = whole.length <= CHANNEL_SERVICES[service].textChars - RESERVED_CHARS && !whole.includes('```');
  const name = `${card.id}.txt`;
  const text = fits ? whole : `${card.agentId} has a card that does not fit here. Read it in ${name}, above.`;
  if (card.status !== 'pending') {
    const outcome = questionOf(card) && card.status === 'committed' ? 'Answered' : OUTCOMES[card.status];
    return [{ text: `${text}\n\n${outcome}.`, exact: true }];
  }
  const pictures = card.fields.flatMap(({ imageBlobId: blobId }) =>
    blobId ? [{ text: '', file: { name: `${card.id}.png`, blobId } }] : [],
  );
  return [
    ...pictures,
    ...(fits ? [] : [textFile(name, whole)]),
    { text, exact: true, buttons: buttonsOf(card) },
  ];
}
