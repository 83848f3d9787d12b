import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { fileEndpoints } from '@otterbot/shared';
import type { ConversationStore } from '../conversations/conversation-store.ts';
import { type Routes, serve } from '../core/route.ts';
import { sendFile, sendSandboxed } from '../core/send-file.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';
import type { FileJobs } from './file-jobs.ts';
import type { OpenFolder } from './tools.ts';

export interface RouteDeps {
  profiles: ProfileStore;
  conversations: ConversationStore;
}

export function fileRoutes(
  { profiles, conversations }: RouteDeps,
  openFolder: OpenFolder,
  jobs: FileJobs,
): Routes {
  function locate(agentId: string, { path, conversationId }: { path: string; conversationId?: string }) {
    const agent = profiles.get(agentId);
    // An unknown conversation must not pass for one that uses the agent's folder.
    if (conversationId) conversations.get({ agentId, conversationId });
    const folder = openFolder(conversations.folderOf(agent, conversationId));
    return [folder, folder.locate(path)] as const;
  }

  return (app) => {
    serve(app, fileEndpoints.listFiles, ({ id, query }) => jobs.listPage(...locate(id, query), query.cursor));
    serve(app, fileEndpoints.previewFile, ({ id, query }) => jobs.preview(...locate(id, query)));
    serve(app, fileEndpoints.previewPage, async ({ id, query, reply }) =>
      sendSandboxed(reply, 'text/html', await jobs.inertPage(...locate(id, query))),
    );
    serve(app, fileEndpoints.downloadFile, ({ id, query, reply }) => {
      const [folder, place] = locate(id, query);
      return sendFile(reply, basename(place.asked), createReadStream('', { fd: folder.open(place).fd }));
    });
  };
}
