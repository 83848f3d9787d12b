import { once } from 'node:events';
import { chownSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo, Server } from 'node:net';
import { dirname, join } from 'node:path';
import type { NewAgent, SandboxKind, SandboxStatus } from '@otterbot/shared';
import { call, type Otterbot, type Script, until } from '@otterbot/testkit';

/** For tests: a model that makes, in one step, the calls that the owner's message lists as JSON. */
export const obedient: Script = ({ messages }) => {
  const last = messages.at(-1);
  const listed = last?.role === 'user' && /\[\{.*\}\]/s.exec(last.text)?.[0];
  return listed ? { calls: JSON.parse(listed) } : 'Done.';
};

/** For tests: a new bot, and the ways to drive its computer. */
export async function botOn(otter: Otterbot, definition: Partial<NewAgent> = {}) {
  const { id, workingFolder } = await otter.addAgent(definition);
  const at = (path: string) => join(workingFolder, path);
  const status = async (sandbox: SandboxKind = 'workbench') =>
    (await otter.client.getComputer({ id })).sandboxes[sandbox];
  const tool = (body: object) => otter.client.callTool({ id, name: 'shell', body: { ...body } });
  async function shell(command: string, more: object = {}) {
    const reply = await tool({ command, ...more });
    if ('approvalId' in reply) throw new Error(`${command} raised a card.`);
    return reply;
  }
  return {
    id,
    at,
    tool,
    shell,
    status,
    /** The output of a command that must succeed and say nothing else. */
    async sh(command: string): Promise<string> {
      const { ok, text } = await shell(command);
      if (!ok) throw new Error(text);
      return text.replace(/^Exit code 0\n/, '');
    },
    /** Starts a run that calls the shell. */
    start: (command: string) => otter.send({ id }, JSON.stringify(call('shell', { command }).calls)),
    reaches: (state: SandboxStatus['state'], sandbox?: SandboxKind) =>
      until(async () => (await status(sandbox)).state === state, `the computer to be ${state}`),
    read: (path: string) => (existsSync(at(path)) ? readFileSync(at(path), 'utf8') : undefined),
    /** Writes in the working folder, as the user that the server runs as. */
    put(path: string, content = ''): void {
      const { uid, gid } = statSync(workingFolder);
      mkdirSync(dirname(at(path)), { recursive: true });
      writeFileSync(at(path), content);
      for (let part = path; part !== '.'; part = dirname(part)) chownSync(at(part), uid, gid);
    },
  };
}

/** For tests: a server on this machine's loopback, which counts its connections. */
export async function listen(serve: RequestListener | Server) {
  const server: Server = typeof serve === 'function' ? createServer(serve) : serve;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const site = {
    port,
    host: `host.internal:${port}`,
    connections: 0,
    [Symbol.dispose]: () => void server.close(),
  };
  server.on('connection', (socket) => {
    site.connections++;
    socket.unref();
  });
  return site;
}

/** In a command: the process id of the guest's daemon, which is the parent of the shell's starter. */
export const DAEMON = "$(cut -d' ' -f4 /proc/$PPID/stat)";
