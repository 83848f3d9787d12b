import { eq } from 'drizzle-orm';
import type { BlobStore } from '../storage/blob-store.ts';
import type { Database } from '../storage/database.ts';
import type { ToolContext } from '../tools/tool.ts';
import type { Letter } from './letter.ts';
import { frozenMail } from './schema.ts';

/** Keeps a mail while its card waits, so that a Commit sends what was shown. It goes with its conversation. */
export class FrozenLetters {
  readonly #control: Database;
  readonly #blobs: BlobStore;

  constructor({ control, blobs }: { control: Database; blobs: BlobStore }) {
    this.#control = control;
    this.#blobs = blobs;
  }

  async put({ agent, conversationId, callId }: ToolContext, letter: Letter): Promise<void> {
    const owner = { agentId: agent.id, conversationId };
    const blobId = await this.#blobs.put(owner, Buffer.from(JSON.stringify(letter)));
    this.#control.orm
      .insert(frozenMail)
      .values({ ...owner, callId, blobId })
      .onConflictDoNothing()
      .run();
  }

  async get({ callId }: ToolContext): Promise<Letter | undefined> {
    const row = this.#control.orm.select().from(frozenMail).where(eq(frozenMail.callId, callId)).get();
    return row && JSON.parse(String(await this.#blobs.get(row, row.blobId)));
  }
}
