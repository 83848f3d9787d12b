import { basename } from 'node:path';
import { api, type ComputerActivity, SandboxKind, SandboxUsage } from '@otterbot/shared';
import { z } from 'zod';
import { parseOrFault } from '../core/errors.ts';
import { type Routes, serve } from '../core/route.ts';
import { sendFile } from '../core/send-file.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';
import type { Computers } from './computers.ts';
import type { Session } from './launch.ts';

const ANSWER_MS = 60_000;
const USAGE_MS = 3000;

export const computerRoutes =
  (computers: Computers, profiles: ProfileStore): Routes =>
  (app) => {
    const sandboxOf = (id: string, kind: string) =>
      computers.machine(profiles.existing(id)).sandboxes[parseOrFault(SandboxKind, kind, 'Bad sandbox')];
    /** The owner's way in. Only the work is timed, since waking may mean building the image. */
    const inSandbox = <Result>(
      id: string,
      kind: string,
      work: (session: Session, signal: AbortSignal) => Promise<Result>,
    ) =>
      sandboxOf(id, kind).use(new AbortController().signal, (session) =>
        work(session, AbortSignal.timeout(ANSWER_MS)),
      );

    serve(app, api.getComputerEngine, ({ query }) =>
      computers.describeEngine(query.agentId && profiles.existing(query.agentId)),
    );
    serve(app, api.getComputer, ({ id }) => computers.describe(profiles.existing(id)));
    serve(app, api.updateComputer, ({ id, body }) => {
      computers.setTakenOver(profiles.existing(id), body.takenOver);
      return computers.describe(id);
    });
    serve(app, api.resetComputer, ({ id }) => computers.reset(profiles.existing(id)));
    serve(app, api.wakeComputer, ({ id, sandbox }) => {
      // How it goes shows in the computer's state.
      inSandbox(id, sandbox, async () => {}).catch(() => {});
      return computers.describe(id);
    });
    serve(app, api.sleepComputer, async ({ id }) => {
      await computers.sleep(profiles.existing(id));
      return computers.describe(id);
    });

    serve(app, api.openScreen, ({ id, sandbox }) =>
      inSandbox(id, sandbox, async ({ guest, passwords }, signal) => {
        await guest.send(sandbox === 'browser' ? 'browser.show' : 'display.start', undefined, signal);
        return { password: computers.describe(id).takenOver ? passwords.control : passwords.view };
      }),
    );
    serve(app, api.getComputerActivity, async ({ id }) => {
      const usage: ComputerActivity['usage'] = {};
      for (const kind of SandboxKind.options) {
        const session = sandboxOf(id, kind).session;
        // One that is too busy to answer is left out.
        const used = await session?.guest
          .call('usage', undefined, SandboxUsage, AbortSignal.timeout(USAGE_MS))
          .catch(() => undefined);
        if (used) usage[kind] = used;
      }
      return { usage, sites: computers.machine(id).traffic.visits };
    });
    serve(app, api.listComputerFiles, ({ id, query }) =>
      inSandbox(id, 'workbench', ({ guest }, signal) =>
        guest.call('files.list', query.path, api.listComputerFiles.reply, signal),
      ),
    );
    serve(app, api.downloadComputerFile, async ({ id, query, reply }) => {
      const bytes = await inSandbox(id, 'workbench', ({ guest }, signal) =>
        guest.call('files.read', query.path, z.instanceof(Uint8Array), signal),
      );
      return sendFile(reply, basename(query.path), Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    });
  };
