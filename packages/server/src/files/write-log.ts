import { hash } from 'node:crypto';
import type { Clock } from '../core/clock.ts';
import type { AgentDatabases } from '../storage/agent-databases.ts';
import type { BlobStore } from '../storage/blob-store.ts';
import type { ToolContext } from '../tools/tool.ts';
import { fileWrites } from './agent-schema.ts';

export interface WriteLogDeps {
  agentDatabases: AgentDatabases;
  blobs: BlobStore;
  clock: Clock;
}

interface Write {
  folder: string;
  path: string;
  old?: { bytes: Buffer; mode: number };
  /** Missing if the file is deleted. */
  bytes?: Uint8Array;
}

/** Keeps what writes replace, so that they can be undone. */
export class WriteLog {
  readonly #deps: WriteLogDeps;

  constructor(deps: WriteLogDeps) {
    this.#deps = deps;
  }

  /** Resolves once the record is on the disk. */
  async record(context: ToolContext, { folder, path, old, bytes }: Write): Promise<void> {
    const { agentDatabases, blobs, clock } = this.#deps;
    const { agent, conversationId, runId, callId } = context;
    const oldBlobId = old && (await blobs.put({ agentId: agent.id, conversationId }, old.bytes));
    const change = { oldBlobId, oldMode: old?.mode, newHash: bytes ? hash('sha256', bytes) : 'absent' };
    const row = {
      conversationId,
      runId,
      callId,
      folder,
      path,
      ...change,
      createdAt: clock.now().toISOString(),
    };
    agentDatabases.get(agent.id).orm.insert(fileWrites).values(row).run();
  }
}
