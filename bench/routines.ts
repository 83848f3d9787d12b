import { setTimeout as sleep } from 'node:timers/promises';
import { startModel } from '@otterbot/testkit';
import { type Benchmark, sample, time } from './lib/benchmark.ts';
import { MODEL_REF, startOtterBot } from './lib/otterbot.ts';
import type { Service } from './lib/service.ts';

const ROUTINES = 10_000;
const ZONES = ['Europe/Berlin', 'America/New_York', 'Asia/Tokyo', 'Australia/Sydney'];
const SETTLE_MS = 20_000;
const MINUTE_MS = 60_000;

async function measure(service: Service) {
  const startMs = await sample({ warmUps: 1, rounds: 7 }, async () => {
    await service.stop();
    return time(() => service.start());
  });
  await sleep(SETTLE_MS);
  const before = service.cpuMs();
  await sleep(MINUTE_MS);
  return { startMs, idleMs: service.cpuMs() - before };
}

async function manyRoutines() {
  const model = await startModel([]);
  const { service, client } = await startOtterBot(model.url);
  try {
    await client.createAgent({ body: { id: 'bot', name: 'Bot', models: { chat: MODEL_REF } } });
    const without = await measure(service);
    // Weekly, and at least two days off in every zone.
    const weekday = (new Date().getUTCDay() + 4) % 7;
    for (let n = 0; n < ROUTINES; n++) {
      const schedule = `${n % 60} ${n % 24} * * ${weekday}`;
      await client.createRoutine({
        body: { agentId: 'bot', prompt: `Job ${n}`, schedule, timezone: ZONES[n % ZONES.length] },
      });
    }
    const withAll = await measure(service);
    if (model.requests.length > 0) throw new Error('A routine fired while it should have been idle.');
    return [
      { value: withAll.startMs - without.startMs, note: `to ${Math.round(without.startMs)} ms` },
      { value: withAll.idleMs - without.idleMs, note: `to ${without.idleMs} ms` },
    ];
  } finally {
    await service.stop('SIGKILL');
    await model.close();
  }
}

export const routines: Benchmark = {
  routines: {
    measures: [
      { label: 'Start-up added by 10,000 routines', unit: 'ms', target: { under: 100 } },
      { label: 'CPU added by 10,000 routines in an idle minute', unit: 'ms', target: { under: 60 } },
    ],
    otterbot: manyRoutines,
  },
};
