import { api, SandboxKind } from '@otterbot/shared';
import { parseOrFault } from '../core/errors.ts';
import { type Routes, serve } from '../core/route.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';
import type { Computers } from './computers.ts';

export const computerRoutes =
  (computers: Computers, profiles: ProfileStore): Routes =>
  (app) => {
    const sandboxOf = (id: string, kind: string) =>
      computers.machine(profiles.existing(id)).sandboxes[parseOrFault(SandboxKind, kind, 'Bad sandbox')];

    serve(app, api.getComputerEngine, () => computers.describeEngine());
    serve(app, api.getComputer, ({ id }) => computers.describe(profiles.existing(id)));
    serve(app, api.updateComputer, ({ id, body }) => {
      computers.setTakenOver(profiles.existing(id), body.takenOver);
      return computers.describe(id);
    });
    serve(app, api.resetComputer, ({ id }) => computers.reset(profiles.existing(id)));
    serve(app, api.wakeComputer, ({ id, sandbox }) => {
      // How it goes shows in the computer's state.
      sandboxOf(id, sandbox)
        .use(new AbortController().signal, async () => {})
        .catch(() => {});
      return computers.describe(id);
    });
    serve(app, api.sleepComputer, async ({ id }) => {
      await computers.sleep(profiles.existing(id));
      return computers.describe(id);
    });
  };
