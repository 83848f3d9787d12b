import { randomBytes } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { systemClock } from '../../packages/server/src/core/clock.ts';
import { newId } from '../../packages/server/src/core/ids.ts';
import { type ControlPlane, openControlPlane } from '../../packages/server/src/orchestrator/control-plane.ts';
import { Home } from '../../packages/server/src/storage/home.ts';
import { readKeys } from '../../packages/server/src/storage/keys.ts';
import { MODEL_REF } from '../lib/otterbot.ts';
import type { Stage } from './stage.ts';

const PER_COMMIT = 1000;
/** Seeded rows are spread over the last four weeks. */
const SEEDED_MS = 28 * 86_400_000;
const PER_RUN = 20;

export const pathOf = (index: number, perFolder: number) => `${Math.floor(index / perFolder)}/${index}.txt`;

export async function seedFiles(
  root: string,
  count: number,
  perFolder: number,
  content: (index: number) => string | Buffer,
) {
  for (let first = 0; first < count; first += 100) {
    mkdirSync(join(root, pathOf(first, perFolder), '..'), { recursive: true });
    const indexes = Array.from({ length: Math.min(100, count - first) }, (_, offset) => first + offset);
    await Promise.all(
      indexes.map((index) => writeFile(join(root, pathOf(index, perFolder)), content(index))),
    );
  }
}

/** Adds rows by the server's own code while it is stopped, as that many real calls would take half an hour. */
async function seed({ service }: Stage, count: number, add: (plane: ControlPlane, index: number) => void) {
  await service.stop();
  const { env } = service;
  const home = new Home(env);
  const keys = await readKeys(home, env);
  if (!keys) throw new Error('The home has no key.');
  let now = Date.now() - SEEDED_MS;
  const clock = { ...systemClock, now: () => new Date(now) };
  const plane = openControlPlane({ home, keys, env, clock, logTo: process.stderr.fd });
  for (let first = 0; first < count; first += PER_COMMIT) {
    now += (SEEDED_MS * PER_COMMIT) / count;
    plane.control.lazily(() => {
      for (let index = first; index < first + PER_COMMIT; index++) add(plane, index);
    });
  }
  plane.audit.noteHead();
  plane.control.close();
  await service.start();
}

export function seedAudit(stage: Stage, count: number): Promise<void> {
  const suffix = randomBytes(6).toString('hex');
  return seed(stage, count, ({ audit }, index) =>
    audit.append({
      kind: index % 2 === 0 ? 'call' : 'outcome',
      agentId: stage.bot.id,
      runId: `run_${Math.floor(index / PER_RUN)}_${suffix}`,
      callId: `call_${Math.floor(index / 2)}_${suffix}`,
      tool: 'read_file',
      summary: `Read notes/${index}.txt`,
      payload: index,
    }),
  );
}

/** Runs of a routine that had nothing to put before the owner, each with its model call. */
export function seedRuns(stage: Stage, count: number): Promise<void> {
  const charge = { inputTokens: 3000, cachedTokens: 2500, outputTokens: 100, dollars: 0 };
  return seed(stage, count, ({ runs, usage }) => {
    const ref = { agentId: stage.bot.id, conversationId: newId('conv') };
    const run = runs.create(ref, 'Check the inbox', { kind: 'routine', quiet: true });
    using reservation = usage.reserve(run, MODEL_REF, charge);
    reservation.settle(charge);
    runs.move(run.id, { status: 'succeeded', output: 'Nothing new has come in. '.repeat(10) });
  });
}
