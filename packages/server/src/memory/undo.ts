import { eq, sql } from 'drizzle-orm';
import { oneLine } from '../core/text.ts';
import { unifiedDiff } from '../files/diff.ts';
import { changedMeanwhile } from '../files/file-faults.ts';
import type { AgentDatabases } from '../storage/agent-databases.ts';
import { listed } from '../storage/rows.ts';
import type { Change, UndoSource, Work } from '../undo/source.ts';
import { chainsOf, standingOf } from '../undo/standing.ts';
import { type MemoryRow, memoryChanges } from './agent-schema.ts';
import { seal, sealedIn } from './history.ts';
import { versionOf } from './journal.ts';
import type { Memories } from './memories.ts';
import type { Stores } from './stores.ts';

const asLine = (memory?: MemoryRow | null) => (memory ? `${memory.text}\n` : '');

export function memoryUndo(databases: AgentDatabases, memories: Memories, stores: Stores): UndoSource {
  /** The change that makes a memory `old` again. */
  function backTo(agentId: string, id: string, old: MemoryRow | null) {
    const now = stores.of(agentId).find(id);
    return {
      ...({ kind: 'memory', action: old ? 'restore' : 'remove' } as const),
      name: JSON.stringify(oneLine((old ?? now)?.text ?? '…', 80)),
      identity: [id, versionOf(now)],
      version: versionOf(now),
      diff: () => unifiedDiff('memory', asLine(now), asLine(old)),
      async revert() {
        if (!old) await memories.findShowings(agentId);
        if (versionOf(stores.of(agentId).find(id)) !== versionOf(now)) throw changedMeanwhile('The memory');
        memories.putBack(agentId, id, old);
      },
    };
  }

  function* factsOf({ agentId, runs }: Work): Iterable<Change> {
    const ofRuns = sql`${memoryChanges.runId} in (${listed(runs.map(({ id }) => id))})`;
    const rows = databases
      .get(agentId)
      .orm.select()
      .from(memoryChanges)
      .where(ofRuns)
      .orderBy(memoryChanges.seq);
    for (const { steps, first, isClosed } of chainsOf(rows.all(), ({ memoryId }) => memoryId)) {
      const { version, ...change } = backTo(agentId, first.memoryId, first.old);
      yield {
        ...change,
        state: isClosed ? 'undone' : standingOf(steps, version),
        close() {
          const { orm } = databases.get(agentId);
          for (const { seq } of steps.filter(({ undone }) => !undone))
            orm.update(memoryChanges).set({ undone: true }).where(eq(memoryChanges.seq, seq)).run();
        },
      };
    }
  }

  /** A summary tells of every run before it, and there is no taking one of them out. */
  function* summariesOf({ agentId, runs }: Work): Iterable<Change> {
    for (const [conversationId, own] of Map.groupBy(runs, (run) => run.conversationId)) {
      const summary = stores.of(agentId).summaryOf(conversationId);
      if (!summary) continue;
      const sealed = sealedIn(databases.get(agentId), conversationId);
      if (!own.some(({ id, createdAt }) => createdAt <= summary.at && !sealed.has(id))) continue;
      const isOwners = summary.pinned || summary.origin === 'owner';
      yield { ...backTo(agentId, summary.id, null), state: isOwners ? 'edited' : 'ready', close() {} };
    }
  }

  return {
    async *changesOf(work) {
      for (const each of work.filter(({ agentId }) => stores.ifUsed(agentId))) {
        yield* factsOf(each);
        yield* summariesOf(each);
      }
    },
    // Or what was undone would be learned again once the conversation goes quiet.
    finish({ agentId, runs }) {
      const database = databases.get(agentId);
      database.transaction(() => seal(database, runs));
    },
    async expire(agentId, runId) {
      stores.ifUsed(agentId)?.database.orm.delete(memoryChanges).where(eq(memoryChanges.runId, runId)).run();
    },
  };
}
