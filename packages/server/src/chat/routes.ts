import { Readable } from 'node:stream';
import { api } from '@otterbot/shared';
import { type Routes, serve } from '../core/route.ts';
import { sendFile } from '../core/send-file.ts';
import type { Drafts } from '../runtime/drafts.ts';
import type { Chat, ChatDeps } from './chat.ts';
import { exportConversation } from './export.ts';
import { type RemovalDeps, removeConversation } from './removals.ts';

export const chatRoutes =
  (chat: Chat, deps: ChatDeps & RemovalDeps & { drafts: Drafts }): Routes =>
  (app) => {
    const { profiles, conversations, runs, inbox, blobs, drafts } = deps;
    const refOf = ({ id, conversationId }: { id: string; conversationId: string }) => {
      const ref = { agentId: profiles.existing(id), conversationId };
      conversations.get(ref);
      return ref;
    };

    serve(app, api.sendMessage, ({ id, body }) => chat.send(id, body));
    serve(app, api.retryRun, ({ id }) => chat.retry(id));
    serve(app, api.listConversations, ({ id, query }) => conversations.list(profiles.existing(id), query));
    serve(app, api.getConversation, (input) => {
      const ref = refOf(input);
      const { conversationId } = ref;
      return {
        ...conversations.get(ref),
        run: runs.latest(ref),
        queued: inbox.queued(conversationId),
        draft: drafts.get(conversationId),
      };
    });
    serve(app, api.renameConversation, (input) => conversations.rename(refOf(input), input.body.title));
    serve(app, api.deleteConversation, (input) => removeConversation(deps, refOf(input)));
    serve(app, api.listMessages, (input) => conversations.page(refOf(input), input.query));
    serve(app, api.exportConversation, ({ query: { format }, reply, ...input }) => {
      const content = Readable.from(exportConversation(conversations, refOf(input), format));
      return sendFile(reply, `${input.conversationId}.${format}`, content);
    });
    serve(app, api.getBlob, async ({ id, conversationId, blobId, query, reply }) =>
      sendFile(
        reply,
        query.name,
        await blobs.get({ agentId: profiles.existing(id), conversationId }, blobId),
      ),
    );
  };
