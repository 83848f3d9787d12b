import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '@otterbot/shared';
import { call } from '@otterbot/testkit';
import { sample, time } from '../lib/benchmark.ts';
import { diskBytes, MiB } from '../lib/disk.ts';
import { MODEL_REF } from '../lib/otterbot.ts';
import type { Service } from '../lib/service.ts';
import type { Scenario } from './contender.ts';
import { converse, newTicket, say, ticketOf, toolLoop, writeNote } from './work.ts';

const SETTLE_MS = 15_000;
const RESUME_TIMEOUT_MS = 120_000;

export const start: Scenario = async ({ service }) => [
  await sample({ warmUps: 1, rounds: 5 }, async () => {
    await service.stop();
    return time(() => service.start());
  }),
];

async function idleMiB(service: Service, afterStart?: () => Promise<void>): Promise<number> {
  await service.stop();
  await service.start();
  await afterStart?.();
  await sleep(SETTLE_MS);
  return service.memoryBytes() / MiB;
}

export const idleMemory: Scenario = async ({ service }) => [await idleMiB(service)];

/** For OtterBot alone. The roster is listed, as the app does on opening, so that every profile was read. */
export const idleBots: Scenario = async ({ service }) => {
  const client = createClient({ url: service.url, token: service.place.token });
  const listRoster = (expected: number) => async () => {
    const idle = (await client.listAgents()).items.filter(({ state }) => state === 'idle').length;
    if (idle !== expected) throw new Error(`Expected ${expected} idle bots, but found ${idle}.`);
  };
  const alone = await idleMiB(service, listRoster(1));
  for (let index = 0; index < 1000; index++) {
    await client.createAgent({
      body: { id: `bot-${index}`, name: `Bot ${index}`, models: { chat: MODEL_REF } },
    });
  }
  return [(await idleMiB(service, listRoster(1001))) - alone];
};

export const requestSize: Scenario = async (stage) => {
  const sizes: { bytes: number; tools: number }[] = [];
  stage.model.play(({ bytes, tools, messages }) => {
    const greeted = messages.some(({ role, text }) => role === 'user' && /\bhi\b/.test(text));
    if (greeted && tools.length > 0) sizes.push({ bytes, tools: tools.length });
    return 'Hello.';
  });
  await say(stage, crypto.randomUUID(), 'hi', 'Hello.');
  const [first] = sizes;
  if (!first) throw new Error('No request with the greeting and tools reached the model.');
  return [{ value: first.bytes / 1000, note: `${first.tools} tools` }];
};

export const warmTurn: Scenario = async (stage) => [
  await sample({ warmUps: 3, rounds: 5 }, async () => (await converse(stage, 10)).slice(1)),
];

export const shortLoop: Scenario = async (stage) => [
  await sample({ warmUps: 3, rounds: 7 }, () => toolLoop(stage, 20)),
];

export const manyConversations: Scenario = async (stage) => {
  const [conversations, turns] = [20, 5];
  const round = () => Promise.all(Array.from({ length: conversations }, () => converse(stage, turns)));
  const ms = await sample({ warmUps: 1, rounds: 3 }, () => time(round));
  return [(conversations * turns) / (ms / 1000)];
};

export const longLoop: Scenario = async (stage) => {
  const { service, dataFolder } = stage;
  const plan = { warmUps: 1, rounds: 3 };
  // Sizes are taken after a clean shutdown, which folds SQLite's write-ahead log into the database.
  await service.stop();
  const before = diskBytes(dataFolder);
  await service.start();
  const stepMs = await sample(plan, () => toolLoop(stage, 200));
  await service.stop();
  return [stepMs, (diskBytes(dataFolder) - before) / (plan.warmUps + plan.rounds) / MiB];
};

/** Kills the server while it waits for a run's second model call, and times that call's return. */
export const recovery: Scenario = async (stage) => {
  await converse(stage, 1);
  const { service, model, readTool } = stage;
  const ticket = newTicket();
  const { path, mark } = writeNote(stage, 0);
  const onSecondStep = (reply: string | Promise<never>) =>
    new Promise<number>((reached) => {
      model.play((request) => {
        if (ticketOf(request) !== ticket) return 'OK';
        if (!request.messages.some(({ text }) => text.includes(mark))) return call(readTool, { path });
        reached(performance.now());
        return reply;
      });
    });

  const stalled = onSecondStep(new Promise(() => {}));
  await Promise.race([stalled, say(stage, crypto.randomUUID(), `Read the note for ${ticket}.`, 'no reply')]);
  await service.stop('SIGKILL');

  const resumed = onSecondStep('Done.');
  const restartedAt = performance.now();
  await service.start();
  const resumedAt = await Promise.race([resumed, sleep(RESUME_TIMEOUT_MS, undefined, { ref: false })]);
  if (resumedAt === undefined) throw new Error('The crashed run did not go on.');
  return [resumedAt - restartedAt];
};
