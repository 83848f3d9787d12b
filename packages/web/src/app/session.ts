import type { Client, Connection } from '@otterbot/shared';
import { followEvents, type LiveHandlers, type LiveState } from '@otterbot/shared/live';
import { createStore } from 'zustand';
import { keepToken } from './credential.ts';

export type Follower = Pick<LiveHandlers, 'onEvent' | 'onReset'>;

interface SessionState {
  state: LiveState | 'connecting';
  /** Why the sign-in link did not work. */
  refusal?: string;
}

/** Signs in, and shares one socket among all that follow the server's events. */
export function createSession(client: Client, connection: Connection) {
  const store = createStore<SessionState>(() => ({ state: 'connecting' }));
  const followers = new Set<Follower>();
  let disconnect: (() => void) | undefined;

  async function open() {
    const code = new URLSearchParams(location.hash.slice(1)).get('code');
    if (code) {
      history.replaceState(null, '', location.pathname + location.search);
      await client.signIn({ body: { code } }).then(
        ({ token }) => {
          keepToken(token);
          store.setState({ refusal: undefined });
        },
        (error: Error) => store.setState({ refusal: error.message }),
      );
    }
    disconnect?.();
    disconnect = followEvents(connection, {
      onState: (state) => store.setState({ state }),
      onEvent(event) {
        for (const follower of followers) follower.onEvent(event);
      },
      onReset() {
        for (const follower of followers) follower.onReset();
      },
    });
  }

  function follow(follower: Follower): () => void {
    followers.add(follower);
    return () => followers.delete(follower);
  }

  return { store, open, follow };
}
