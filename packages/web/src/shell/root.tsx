import { Suspense } from 'react';
import { useLocation } from 'wouter';
import { useConnection, useRead } from '../app/hooks.ts';
import { lazy } from '../app/lazy.tsx';
import { Loading } from '../ui/status.tsx';
import { Toasts } from '../ui/toast.tsx';
import { CrashGuard } from './crash-guard.tsx';
import { Shell } from './shell.tsx';
import { SignedOut } from './signed-out.tsx';

const FirstRun = lazy(() => import('../setup/first-run.tsx'));

function SignedIn() {
  const bots = useRead('listAgents');
  const [location] = useLocation();
  if (bots.isPending && bots.errorUpdateCount === 0) return <Loading />;
  return location === '/' && bots.data?.items.length === 0 ? <FirstRun /> : <Shell />;
}

export function Root() {
  const { state, refusal } = useConnection();
  return (
    <Toasts>
      <div className="flex h-dvh flex-col">
        <CrashGuard>
          <Suspense fallback={<Loading />}>
            {state === 'connecting' && <Loading />}
            {state === 'signed-out' && <SignedOut refusal={refusal} />}
            {(state === 'online' || state === 'offline') && <SignedIn />}
          </Suspense>
        </CrashGuard>
      </div>
    </Toasts>
  );
}
