import { hash } from 'node:crypto';
import { ROUTINE_LIMITS, type Trigger, type Watch } from '@otterbot/shared';
import { Fault, toFault } from '../core/errors.ts';
import { newId } from '../core/ids.ts';
import { clip, oneLine } from '../core/text.ts';
import { unifiedDiff } from '../files/diff.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';
import type { SecretsStore } from '../secrets/secrets-store.ts';
import type { Gate } from '../tools/gate.ts';
import { MAX_RESULT_BYTES } from '../tools/output.ts';
import type { ToolResult } from '../tools/tool.ts';

export interface WatchDeps {
  gate: Pick<Gate, 'check'>;
  profiles: ProfileStore;
  secrets: SecretsStore;
}

/** Where a trigger now stands, and what the bot is to be told if that is news. */
export interface Sighting {
  mark: string;
  news?: string;
}

export interface Look {
  routineId: string;
  agentId: string;
  /** From the last look. The first has none, and brings no news. */
  mark: string | undefined;
  signal: AbortSignal;
}

const DIFF_CHARS = 16_000;

export const isWatch = (trigger: Trigger): trigger is Watch =>
  ['page', 'file', 'command'].includes(trigger.kind);

function callFor(watch: Watch) {
  if (watch.kind === 'page') return { tool: 'web_fetch', args: { url: watch.url }, subject: watch.url };
  if (watch.kind === 'command')
    return { tool: 'shell', args: { command: watch.command }, subject: watch.command };
  return {
    tool: watch.path.endsWith('/') ? 'list_files' : 'read_file',
    args: { path: watch.path },
    subject: watch.path,
  };
}

/** A command that fails has something to show. A page that fails has not: an outage is no change. */
function contentOf({ kind, only }: Watch, { text, failed, images = [] }: ToolResult): string {
  if (failed && kind === 'page') throw new Fault('unavailable', oneLine(text.split('\n', 1).join(), 300));
  if (text.length > ROUTINE_LIMITS.watchedChars || /Read on with line=[\w =]+\.\]$/.test(text.slice(-100)))
    throw new Fault(
      'too_large',
      `A watch compares up to ${ROUTINE_LIMITS.watchedChars} characters, and this has more.`,
    );
  const body = kind === 'page' ? text.split('\n\n').slice(1).join('\n\n') : text;
  const lines = body
    .split(/\r?\n/)
    .filter((line) => !only || line.toLowerCase().includes(only.toLowerCase()));
  const pictures = images.map(({ data }) => `[An image with the hash ${hash('sha256', data)}]`);
  return `${[...lines, ...pictures].join('\n').trimEnd()}\n`;
}

/** Looks with the bot's own tools and rights, and with no model. */
export async function lookAt(
  { gate, profiles, secrets }: WatchDeps,
  watch: Watch,
  look: Look,
): Promise<Sighting> {
  const { routineId, signal } = look;
  const agent = profiles.get(look.agentId);
  const { tool, args, subject } = callFor(watch);
  const callId = newId('call');
  const ids = { callId, runId: routineId, conversationId: routineId };
  const result = await gate
    .check(
      { type: 'tool-call', callId, wireId: callId, tool, args },
      { ...ids, agent, signal, folder: agent.workingFolder, roomBytes: MAX_RESULT_BYTES },
    )
    .catch((error) => {
      if (watch.kind === 'file' && toFault(error).code === 'not_found')
        return { text: '[It does not exist.]' };
      throw error;
    });
  const mark = secrets.redact(contentOf(watch, result), agent.id).toWellFormed();
  if (look.mark === undefined || look.mark === mark) return { mark };
  const diff = await unifiedDiff(watch.kind, look.mark, mark);
  return { mark, news: `This ${watch.kind} has changed: ${subject}\n${clip(diff, DIFF_CHARS)}` };
}
