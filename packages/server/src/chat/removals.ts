import { and, eq } from 'drizzle-orm';
import type { Logger } from 'pino';
import type { ConversationRef, ConversationStore } from '../conversations/conversation-store.ts';
import type { Runner } from '../runtime/runner.ts';
import type { BlobStore } from '../storage/blob-store.ts';
import type { Database } from '../storage/database.ts';
import { eraseRows } from '../storage/erase.ts';
import { conversationRemovals } from './schema.ts';

export interface RemovalDeps {
  control: Database;
  conversations: ConversationStore;
  runner: Runner;
  blobs: BlobStore;
  log: Logger;
  /** Removes what features keep of a conversation outside its own rows. */
  forgetConversation(ref: ConversationRef): Promise<void>;
}

/** A conversation is whole or it is gone, wherever a crash comes, though a long one takes many commits to erase. */
export async function removeConversation(deps: RemovalDeps, ref: ConversationRef): Promise<void> {
  const { control, conversations, runner, blobs, forgetConversation } = deps;
  const { agentId, conversationId } = ref;
  await runner.stopAll(ref);
  const removal = { agentId, removedId: conversationId };
  control.orm.insert(conversationRemovals).values(removal).onConflictDoNothing().run();
  await conversations.hideAndShorten(ref);
  // Again, for a message that came in meanwhile.
  await runner.stopAll(ref);
  eraseRows(control, { agent_id: agentId, conversation_id: conversationId });
  conversations.remove(ref);
  await forgetConversation(ref);
  await blobs.removeAll(ref);
  control.orm
    .delete(conversationRemovals)
    .where(and(eq(conversationRemovals.agentId, agentId), eq(conversationRemovals.removedId, conversationId)))
    .run();
}

export function resumeRemovals(deps: RemovalDeps): void {
  for (const { agentId, removedId } of deps.control.orm.select().from(conversationRemovals).all()) {
    removeConversation(deps, { agentId, conversationId: removedId }).catch((err) =>
      deps.log.warn({ err, agentId }, 'a conversation could not be deleted'),
    );
  }
}
