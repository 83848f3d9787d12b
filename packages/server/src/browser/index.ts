import { type Agent, api } from '@otterbot/shared';
import { isDirect } from '../conversations/kinds.ts';
import { type Routes, serve } from '../core/route.ts';
import type { RunStore } from '../inbox/run-store.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';
import type { ActionDeps } from './actions.ts';
import type { DesktopDeps } from './desktop.ts';
import { Replay, type ReplayDeps } from './replay.ts';
import { createBrowserTools } from './tools.ts';

type BrowserDeps = Omit<ActionDeps & DesktopDeps, 'replay'> &
  ReplayDeps & { runs: RunStore; profiles: ProfileStore };

const SIGNING_IN =
  "In the browser, {{totp:NAME}} types an authenticator's code. For a code sent by SMS, ask the owner; for a CAPTCHA, ask them to take over your computer.";

export function createBrowser(deps: BrowserDeps) {
  const { computers, secrets, runs, profiles, log } = deps;
  const replay = new Replay(deps);
  runs.onEnd(({ agentId, conversationId }) => {
    if (isDirect(conversationId)) return;
    computers
      .awake(agentId, 'browser')
      ?.send('browser.release', conversationId)
      .catch(() => {});
  });

  function section({ id }: Agent): string | undefined {
    const handles = secrets
      .listHandles(id)
      .map(({ name, origins }) => `${name} (${origins.join(' ') || 'no site'})`);
    const lines = [
      !computers.engines.areOff && SIGNING_IN,
      handles.length > 0 && `Your secrets: ${handles.join(', ')}.`,
    ];
    return lines.filter(Boolean).join('\n');
  }

  const routes: Routes = (app) => {
    serve(app, api.listReplaySteps, ({ id, query }) => replay.list(profiles.existing(id), query));
  };
  return {
    tools: createBrowserTools({ ...deps, replay }),
    sections: [section],
    routes,
    resume: () => void replay.prune().catch((err) => log.warn({ err }, 'old screenshots not removed')),
  };
}
