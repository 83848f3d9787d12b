import { ApiError, createClient } from '@otterbot/shared';
import { QueryClient } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { readToken } from './credential.ts';
import { createDrafts } from './drafts.ts';
import { createRefresher } from './refresher.ts';
import { createSession } from './session.ts';
import { createTheme } from './theme.ts';

/** Everything that outlives a screen. */
export function createApp() {
  const connection = {
    url: '',
    get token() {
      return readToken();
    },
  };
  const client = createClient(connection);
  const queries = new QueryClient({
    defaultOptions: {
      queries: {
        // The browser's idea of "offline" says nothing about a server on this machine.
        networkMode: 'always',
        refetchOnWindowFocus: false,
        retry: (failures, error) => failures < 2 && error instanceof ApiError && error.status === 0,
      },
      mutations: { networkMode: 'always' },
    },
  });
  const session = createSession(client, connection);
  session.follow(createRefresher(queries));
  // What could not be read while the server was away is read when it is back.
  session.store.subscribe(({ state }, before) => {
    if (state === 'online' && before.state === 'offline')
      void queries.refetchQueries({ type: 'active', predicate: (query) => query.state.status === 'error' });
  });
  // Nothing that a revoked device had loaded stays in it, and the next sign-in may have other rights.
  session.store.subscribe(({ state }) => state === 'signed-out' && queries.clear());
  return { client, queries, session, theme: createTheme(), drafts: createDrafts() };
}

export const AppContext = createContext<ReturnType<typeof createApp> | undefined>(undefined);

export function useApp() {
  const app = use(AppContext);
  if (!app) throw new Error('useApp needs an AppContext above it.');
  return app;
}
