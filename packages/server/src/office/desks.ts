import type { Desk } from '@otterbot/shared';
import { and, desc, eq, isNotNull, max, notInArray, sql } from 'drizzle-orm';
import type { ApprovalStore } from '../approvals/approval-store.ts';
import { replaySteps } from '../browser/schema.ts';
import { toFault } from '../core/errors.ts';
import { mapPaced } from '../core/pace.ts';
import { oneLine } from '../core/text.ts';
import type { RunRow, RunStore } from '../inbox/run-store.ts';
import { runs as runTable } from '../inbox/schema.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';
import type { Database, Orm } from '../storage/database.ts';
import { startedCalls } from '../tools/schema.ts';

export interface DeskDeps {
  control: Database;
  runs: RunStore;
  profiles: ProfileStore;
  approvals: ApprovalStore;
}

type Doing = Omit<Desk, 'agentId' | 'subagents' | 'screenshot'>;

const RECENT_RUNS = 2000;
const AWAKE_MS = 15 * 60_000;
/** How these end says nothing of how the bot's own work went. */
const MINOR: RunRow['kind'][] = ['tool', 'subagent'];

const lastShot = (orm: Orm) =>
  orm
    .select()
    .from(replaySteps)
    .where(and(eq(replaySteps.agentId, sql.placeholder('agentId')), isNotNull(replaySteps.blobId)))
    .orderBy(desc(replaySteps.seq))
    .limit(1)
    .prepare();

/** An agent with no run under way. A failure that the owner has yet to see keeps it awake. */
function resting(last: RunRow | undefined): Doing {
  if (!last?.finishedAt) return { state: 'idle' };
  const { conversationId, status, seen, error, id, rootRunId } = last;
  const sleepsAt = new Date(Date.parse(last.finishedAt) + AWAKE_MS).toISOString();
  // A task or a teammate's request counts as seen from the start.
  if (status !== 'failed' || (seen && id === rootRunId)) return { state: 'idle', conversationId, sleepsAt };
  return { state: 'failed', conversationId, detail: error, sleepsAt: seen ? sleepsAt : undefined };
}

/** What each agent is doing, read from what is stored. */
export class Desks {
  readonly #deps: DeskDeps;
  /** Each agent's last run. Finding them reads every run, so that is done once, when the office is first opened. */
  #lastRuns?: Map<string, string>;

  constructor(deps: DeskDeps) {
    this.#deps = deps;
    deps.runs.onEnd((run) => MINOR.includes(run.kind) || this.#lastRuns?.set(run.agentId, run.id));
  }

  list(): Promise<Desk[]> {
    const { control, runs, profiles } = this.#deps;
    const active = Map.groupBy(runs.active(), ({ agentId }) => agentId);
    const open = control.orm.select().from(startedCalls).where(eq(startedCalls.inDoubt, false)).all();
    const calling = new Set(open.map(({ runId }) => runId));
    return mapPaced(profiles.ids(), (agentId) => {
      const own = active.get(agentId) ?? [];
      const { detail, ...doing } = this.#doing(agentId, own, calling);
      return {
        ...doing,
        agentId,
        detail: detail && oneLine(detail, 200),
        subagents: own.filter(({ kind }) => kind === 'subagent').map(({ id }) => id),
        screenshot: this.#screenshot(agentId),
      };
    });
  }

  #doing(agentId: string, active: RunRow[], calling: Set<string>): Doing {
    const { profiles, approvals, runs } = this.#deps;
    try {
      profiles.get(agentId);
    } catch (error) {
      return { state: 'failed', detail: toFault(error).message };
    }
    const [first] = active;
    if (!first) {
      this.#lastRuns ??= this.#findLastRuns();
      return resting(runs.find(this.#lastRuns.get(agentId) ?? ''));
    }
    const card = approvals.list({ status: 'pending', agentId, limit: 1 }).items[0];
    if (card) return { state: 'waiting', approvalId: card.id, detail: card.title };
    const chat = active.find(({ kind }) => kind !== 'tool');
    // One that only waits for its team is at work too.
    const running = active.filter(({ status }) => status !== 'waiting');
    const limited = running.length === 0 && active.find(({ waitingFor }) => waitingFor === 'limit');
    if (limited) return { state: 'idle', conversationId: limited.conversationId, detail: limited.note };
    const thinks = running.length > 0 && !running.some(({ id }) => calling.has(id));
    const state = thinks ? 'thinking' : 'working';
    return { state, conversationId: chat?.conversationId, detail: (chat ?? first).request };
  }

  #findLastRuns(): Map<string, string> {
    // An older run says little of how a bot stands, and reading them all would hold up the server.
    const isRecent = sql`seq > (select max(seq) from runs) - ${RECENT_RUNS}`;
    // Beside max(), SQLite takes the other columns from the row that has the maximum.
    const rows = this.#deps.control.orm
      .select({ agentId: runTable.agentId, id: runTable.id, at: max(runTable.finishedAt) })
      .from(runTable)
      .where(and(isRecent, notInArray(runTable.kind, MINOR)))
      // The plus keeps SQLite from walking the whole of the agents' index.
      .groupBy(sql`+${runTable.agentId}`)
      .all();
    return new Map(rows.map(({ agentId, id }) => [agentId, id]));
  }

  #screenshot(agentId: string): Desk['screenshot'] {
    const step = this.#deps.control.prepared(lastShot).get({ agentId });
    if (!step?.blobId || !step.imageName) return undefined;
    return { conversationId: step.conversationId, blobId: step.blobId, name: step.imageName };
  }
}
