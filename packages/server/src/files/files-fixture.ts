import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { NewAgent } from '@otterbot/shared';
import { ConversationStore } from '../conversations/conversation-store.ts';
import { systemClock } from '../core/clock.ts';
import { Events } from '../core/events.ts';
import { newId } from '../core/ids.ts';
import { ProfileStore } from '../profiles/profile-store.ts';
import { AgentDatabases } from '../storage/agent-databases.ts';
import { BlobStore } from '../storage/blob-store.ts';
import { Home } from '../storage/home.ts';
import type { Tool, ToolContext } from '../tools/tool.ts';
import { createFiles } from './index.ts';

/** For tests: the feature on real stores, in a scratch folder that stands for the owner's home. */
export function filesFixture() {
  const base = realpathSync(mkdtempSync(join(tmpdir(), 'otterbot-files-')));
  const ownerHome = join(base, 'owner');
  const home = new Home({
    OTTERBOT_HOME: join(ownerHome, '.otterbot'),
    XDG_CONFIG_HOME: join(ownerHome, '.config'),
  });
  const agentDatabases = new AgentDatabases(home, randomBytes(32));
  const stores = {
    agentDatabases,
    blobs: new BlobStore(home, randomBytes(32)),
    profiles: new ProfileStore(home),
    conversations: new ConversationStore(agentDatabases, new Events((work) => work())),
  };
  const agent = stores.profiles.create(
    NewAgent.parse({ id: 'otter', name: 'Otter', models: { chat: 'local/model' } }),
  );
  const installPath = join(ownerHome, 'otterbot');
  const protectedPaths = [home.data, home.keyFolder];
  const files = createFiles({
    ...stores,
    clock: systemClock,
    runs: { active: () => [] },
    log: console,
    protectedPaths,
    installPath,
    ownerHome,
  });
  const conversation = { agentId: agent.id, conversationId: 'conv_1' };

  /** The tools in a working folder, by default a new one. */
  function folder(root = join(ownerHome, newId('work'))) {
    mkdirSync(root, { recursive: true });
    const runId = newId('run');
    async function prepare(name: string, input: object, signal = new AbortController().signal) {
      const tool = files.tools.find((each) => each.name === name) as Tool;
      const { conversationId } = conversation;
      const context: ToolContext = {
        agent,
        conversationId,
        runId,
        callId: newId('call'),
        folder: root,
        roomBytes: 16_000,
        signal,
      };
      return tool.prepare(tool.input.parse(input), context);
    }
    const call = async (...args: Parameters<typeof prepare>) => (await prepare(...args)).execute({});
    return {
      root,
      runId,
      prepare,
      call,
      text: async (name: string, input: object) => (await call(name, input)).text,
      at: (path: string) => join(root, path),
      put(path: string, content: string | Uint8Array = ''): string {
        mkdirSync(dirname(join(root, path)), { recursive: true });
        writeFileSync(join(root, path), content);
        return path;
      },
    };
  }

  async function close() {
    await files.close();
    agentDatabases.closeAll();
    rmSync(base, { recursive: true, force: true });
  }

  return { ...stores, files, agent, conversation, base, ownerHome, installPath, home, folder, close };
}

/** One transparent pixel. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII=',
  'base64',
);
