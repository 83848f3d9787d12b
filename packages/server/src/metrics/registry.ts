import { statfsSync } from 'node:fs';
import { ACTIVE_STATUSES, isActive, RunStatus, VERSION } from '@otterbot/shared';
import { Counter, Gauge, Histogram, Registry } from '@prometheus-io/client';
import { count, eq } from 'drizzle-orm';
import { approvals } from '../approvals/schema.ts';
import type { RunStore } from '../inbox/run-store.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';
import type { Database } from '../storage/database.ts';
import type { Home } from '../storage/home.ts';
import type { UsageLedger } from '../usage/usage-ledger.ts';

export interface Sources {
  home: Home;
  control: Database;
  runs: RunStore;
  profiles: ProfileStore;
  usage: UsageLedger;
}

type Sample = [labels: Record<string, string>, value: number];

function countEndedRuns({ runs, control }: Sources, registers: Registry[]): void {
  const ended = new Counter({
    name: 'otterbot_runs_ended_total',
    help: 'Runs that have ended since the first scrape',
    labelNames: ['status'],
    registers,
  });
  const duration = new Histogram({
    name: 'otterbot_run_duration_seconds',
    help: 'From the request to the end, waiting included',
    buckets: [1, 5, 15, 60, 300, 1800, 7200, 86_400],
    registers,
  });
  for (const status of RunStatus.options) if (!isActive(status)) ended.inc({ status }, 0);
  runs.onEnd(({ status, createdAt, finishedAt }) =>
    control.afterCommit(() => {
      ended.inc({ status });
      duration.observe((Date.parse(finishedAt ?? createdAt) - Date.parse(createdAt)) / 1000);
    }),
  );
}

/** The library's default metrics are left out: they keep a timer running in an idle server. */
export function createRegistry(sources: Sources): Registry {
  const { home, control, runs, profiles, usage } = sources;
  const registry = new Registry();
  const registers = [registry];
  const readAtScrape = (
    Kind: typeof Gauge | typeof Counter,
    name: string,
    help: string,
    labelNames: string[],
    read: () => Sample[] | number,
  ) => {
    const collect = () => {
      const samples = read();
      metric.reset();
      for (const [labels, value] of typeof samples === 'number' ? [[{}, samples] as Sample] : samples)
        metric.inc(labels, value);
    };
    const metric: Pick<Counter<string>, 'inc' | 'reset'> = new Kind({
      name,
      help,
      labelNames,
      registers,
      collect,
    });
  };
  const gauge = readAtScrape.bind(null, Gauge);
  const today = () => usage.usedOn();

  gauge('otterbot_build_info', 'The version', ['version'], () => [[{ version: VERSION }, 1]]);
  gauge('otterbot_agents', 'Bots', [], () => profiles.ids().length);
  gauge('otterbot_runs_active', 'Runs that have not ended', ['status'], () => [
    ...ACTIVE_STATUSES.map((status): Sample => [{ status }, 0]),
    ...runs.active().map(({ status }): Sample => [{ status }, 1]),
  ]);
  gauge(
    'otterbot_approvals_pending',
    'Cards that wait for the owner',
    [],
    () =>
      control.orm.select({ cards: count() }).from(approvals).where(eq(approvals.status, 'pending')).get()
        ?.cards ?? 0,
  );
  gauge('otterbot_tokens_today', "Tokens since the owner's midnight", ['agent', 'model', 'direction'], () =>
    today().flatMap(({ agentId: agent, model, inputTokens, outputTokens }): Sample[] => [
      [{ agent, model, direction: 'input' }, inputTokens],
      [{ agent, model, direction: 'output' }, outputTokens],
    ]),
  );
  gauge(
    'otterbot_dollars_today',
    "Cost since the owner's midnight, where the price is known",
    ['agent', 'model'],
    () =>
      today().flatMap(({ agentId: agent, model, dollars }): Sample[] =>
        dollars === null ? [] : [[{ agent, model }, dollars]],
      ),
  );
  gauge('otterbot_disk_free_bytes', 'Free space where the data lies', [], () => {
    const { bavail, bsize } = statfsSync(home.data);
    return bavail * bsize;
  });
  gauge('process_resident_memory_bytes', 'Resident memory', [], () => process.memoryUsage.rss());
  gauge('process_start_time_seconds', 'When the server started', [], () =>
    Math.round(performance.timeOrigin / 1000),
  );
  readAtScrape(Counter, 'process_cpu_seconds_total', 'User and system CPU time', [], () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1e6;
  });
  countEndedRuns(sources, registers);
  return registry;
}
