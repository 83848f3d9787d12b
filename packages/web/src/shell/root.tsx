import { useLocation } from 'wouter';
import { useConnection, useRead } from '../app/hooks.ts';
import { lazy } from '../app/lazy.tsx';
import { Loading } from '../ui/status.tsx';
import { Toasts } from '../ui/toast.tsx';
import { CrashGuard } from './crash-guard.tsx';
import { Shell } from './shell.tsx';

const SignedOut = lazy(() => import('./signed-out.tsx'));
const FirstRun = lazy(() => import('../setup/first-run.tsx'));

function SignedIn() {
  const bots = useRead('listAgents');
  const session = useRead('getSession');
  const [location] = useLocation();
  if ([bots, session].some((read) => read.isPending && read.errorUpdateCount === 0)) return <Loading />;
  const isNew = bots.data?.items.length === 0 && !session.data?.device?.limited;
  return location === '/' && isNew ? <FirstRun /> : <Shell />;
}

export function Root() {
  const { state, refusal } = useConnection();
  return (
    <Toasts>
      <div className="flex h-dvh flex-col p-safe has-[>nav]:bg-bank">
        <CrashGuard>
          {state === 'connecting' && <Loading />}
          {state === 'signed-out' && <SignedOut refusal={refusal} />}
          {(state === 'online' || state === 'offline') && <SignedIn />}
        </CrashGuard>
      </div>
    </Toasts>
  );
}
