import type { Duplex } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { toFrame } from '@otterbot/guest/protocol';
import { SandboxKind, TerminalInput } from '@otterbot/shared';
import { Fault } from '../core/errors.ts';
import type { Events } from '../core/events.ts';
import type { StreamRoute } from '../core/route.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';
import type { Computers } from './computers.ts';

/** The owner's live views of a sandbox that is awake. Typing keeps it awake, and watching does not. */
export function computerStreams(
  computers: Computers,
  { profiles, events }: { profiles: ProfileStore; events: Events },
): StreamRoute[] {
  function awake(id: string, kind: SandboxKind) {
    const sandbox = computers.machine(profiles.existing(id)).sandboxes[kind];
    if (!sandbox.session) throw new Fault('conflict', `The ${kind} is asleep. Wake it first.`);
    return { sandbox, guest: sandbox.session.guest };
  }

  const screen: StreamRoute = {
    path: /^\/api\/agents\/([^/]+)\/computer\/(browser|workbench)\/screen$/,
    accept(id = '', kind) {
      const { sandbox, guest } = awake(id, SandboxKind.parse(kind));
      return async (viewer) => {
        const { takenOver } = computers.describe(id);
        using held = new DisposableStack();
        if (takenOver) held.use(sandbox.linger());
        // A viewer with the keyboard must not keep it once the bot has control again.
        held.defer(
          events.subscribe((event) => {
            const isOurs = event.type === 'computer' && event.computer.agentId === id;
            if (isOurs && event.computer.takenOver !== takenOver) viewer.destroy();
          }),
        );
        async function* input(messages: AsyncIterable<Buffer>) {
          for await (const message of messages) {
            if (takenOver) sandbox.touch();
            yield message;
          }
        }
        await relay(viewer, input, await guest.pipe('display.vnc', undefined));
      };
    },
  };

  const terminal: StreamRoute = {
    path: /^\/api\/agents\/([^/]+)\/computer\/terminal$/,
    accept(id = '') {
      const { sandbox, guest } = awake(id, 'workbench');
      return async (viewer) => {
        using _held = sandbox.linger();
        async function* toFrames(messages: AsyncIterable<unknown>) {
          for await (const message of messages) {
            sandbox.touch();
            yield toFrame(TerminalInput.parse(JSON.parse(String(message))));
          }
        }
        await relay(viewer, toFrames, await guest.pipe('terminal', undefined));
      };
    },
  };

  return [screen, terminal];
}

/** Until either side ends. */
async function relay(
  viewer: Duplex,
  input: (messages: AsyncIterable<Buffer>) => AsyncIterable<Buffer>,
  guest: Duplex,
) {
  try {
    await Promise.race([pipeline(viewer, input, guest), pipeline(guest, viewer)]);
  } finally {
    guest.destroy();
  }
}
