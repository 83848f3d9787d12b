import { setTimeout as sleep } from 'node:timers/promises';
import type { Client, Memory } from '@otterbot/shared';
import { plain, report } from '../terminal.ts';
import { type AgentOptions as Options, withAgent } from '../with-agent.ts';

/** `work` gives the API's reply, and the same in words. */
function command(options: Options, work: (client: Client, id: string) => Promise<[unknown, string]>) {
  return withAgent(options, async (client, id) => report(options, ...(await work(client, id))));
}

function describe({ id, at, kind, origin, pinned, speaker, source, text }: Memory): string {
  const marks = [pinned && 'pinned', kind === 'summary' && kind, origin === 'outside' && 'outside text'];
  const about = [id, at.slice(0, 10), ...marks, speaker, source].filter(Boolean);
  return `${about.join('  ')}\n${text.replace(/^/gm, '  ')}`;
}

export const list = (words: string[], { limit, ...options }: Options & { limit: number }) =>
  command(options, async (client, id) => {
    const reply = await client.listMemories({ id, query: { q: words.join(' '), limit } });
    const { problem, waiting } = await client.getMemoryStatus({ id });
    if (problem && words.length > 0) console.error(plain(`Searching by words only. ${problem}`));
    else if (waiting > 0 && words.length > 0)
      console.error(`${waiting} can be found only by words so far. Run otterbot memory index.`);
    return [reply, reply.items.map(describe).join('\n') || 'No memories.'];
  });

export const add = (words: string[], { pin, ...options }: Options & { pin?: boolean }) =>
  command(options, async (client, id) => {
    const items = [{ text: words.join(' '), pinned: pin }];
    const reply = await client.addMemories({ id, body: { items, wait: false } });
    return [reply, `Remembered as ${reply.ids[0]}.`];
  });

export const forget = (memoryId: string, options: Options) =>
  command(options, async (client, id) => {
    await client.forgetMemory({ id, memoryId });
    return [{ id: memoryId }, 'Forgotten.'];
  });

/** It stays until the work is done, since a server for one command ends with it. */
export const index = ({ rebuild, ...options }: Options & { rebuild?: boolean }) =>
  command(options, async (client, id) => {
    let status = await client.indexMemories({ id, body: { rebuild } });
    let said = '';
    while (status.waiting > 0 && !status.problem) {
      const { download, waiting } = status;
      const line =
        download === undefined
          ? `${waiting} to go`
          : `Fetching the built-in model: ${Math.round(download * 100)}%`;
      if (line !== said) console.error(line);
      said = line;
      await sleep(500);
      status = await client.getMemoryStatus({ id });
    }
    if (status.problem) throw new Error(status.problem);
    return [status, `Memories indexed: ${status.count}.`];
  });
