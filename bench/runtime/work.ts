// The work that the scenarios time. Each piece checks that it was really done.
import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, type ModelRequest } from '@otterbot/testkit';
import { time } from '../lib/benchmark.ts';
import { send } from '../lib/http.ts';
import type { Bot, Stage } from './contender.ts';

const TICKET = /ticket-[0-9a-f]{8}/g;

/** A mark that no cache can have seen, which ties a request at the model to the message behind it. */
export const newTicket = () => `ticket-${randomBytes(4).toString('hex')}`;

/** The newest ticket. A request without tools is a side job, such as a title, and has none. */
export function ticketOf({ tools, messages }: ModelRequest): string | undefined {
  if (tools.length === 0) return undefined;
  const asked = messages.findLast(({ role, text }) => role === 'user' && text.match(TICKET));
  return asked?.text.match(TICKET)?.at(-1);
}

export async function say({ service, name }: Bot, conversation: string, text: string, expected: string) {
  const body = { model: name, user: conversation, messages: [{ role: 'user', content: text }] };
  const reply = await send(`${service.url}/v1/chat/completions`, service.place.token, body);
  if (JSON.parse(reply).choices?.[0]?.message?.content !== expected) {
    throw new Error(`Expected the reply "${expected}", but got ${reply}`);
  }
}

const answer = (request: ModelRequest) => `Done with ${ticketOf(request)}.`;

/** Holds a new conversation, and returns each turn's milliseconds. */
export async function converse(stage: Stage, turns: number): Promise<number[]> {
  stage.model.play(answer);
  const conversation = crypto.randomUUID();
  const times = [];
  for (let turn = 0; turn < turns; turn++) {
    const ticket = newTicket();
    times.push(await time(() => say(stage, conversation, `Please note ${ticket}.`, `Done with ${ticket}.`)));
  }
  return times;
}

/** Writes a file of about 200 bytes, whose mark proves that it was read. */
export function writeNote({ workingFolder }: Bot, index: number) {
  const path = `note-${index}.txt`;
  const mark = `Order ${randomBytes(4).toString('hex')}`;
  writeFileSync(join(workingFolder, path), `${mark}\n${'Twelve crates of clams went upriver. '.repeat(5)}\n`);
  return { path, mark };
}

/**
 * Has the bot read a different file at each step, and returns the milliseconds of a step. The clock runs
 * from the first model call to the last, so that the cost of a turn is not spread over its steps.
 */
export async function toolLoop(stage: Stage, steps: number): Promise<number> {
  const notes = Array.from({ length: steps }, (_, index) => writeNote(stage, index));
  const ticket = newTicket();
  const arrivals: number[] = [];
  stage.model.play((request) => {
    if (ticketOf(request) !== ticket) return 'OK';
    const previous = notes[arrivals.length - 1];
    const result = request.messages.findLast(({ role }) => role === 'tool')?.text;
    if (previous && !result?.includes(previous.mark)) return `Reading ${previous.path} gave: ${result}`;
    const next = notes[arrivals.length];
    arrivals.push(performance.now());
    return next ? call(stage.readTool, { path: next.path }) : answer(request);
  });
  await say(stage, crypto.randomUUID(), `Read the notes for ${ticket}.`, `Done with ${ticket}.`);
  return (Math.max(...arrivals) - Math.min(...arrivals)) / steps;
}
