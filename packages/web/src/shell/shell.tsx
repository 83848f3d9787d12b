import { Compass, WifiOff } from 'lucide-react';
import { useState } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { useAllowed, useConnection, useLimited } from '../app/hooks.ts';
import { lazy } from '../app/lazy.tsx';
import { Modal } from '../ui/dialog.tsx';
import { Empty } from '../ui/status.tsx';
import { BottomBar } from './bottom-bar.tsx';
import { CrashGuard } from './crash-guard.tsx';
import { Header, OpenSidebar } from './header.tsx';
import { SCREENS } from './screens.ts';
import { useShortcuts } from './shortcuts.ts';
import { Sidebar } from './sidebar.tsx';

const Palette = lazy(() => import('./palette.tsx'), null);

export function Shell() {
  const [overlay, setOverlay] = useState<'sidebar' | 'palette'>();
  const close = () => setOverlay(undefined);
  const openPalette = () => setOverlay('palette');
  const offline = useConnection().state === 'offline';
  const limited = useLimited();
  const [location] = useLocation();
  useShortcuts(openPalette);
  return (
    <OpenSidebar value={() => setOverlay('sidebar')}>
      <div className="flex min-h-0 flex-1 bg-bank">
        <button
          type="button"
          className="-translate-y-full fixed top-0 z-50 rounded-b-lg bg-accent px-3 py-2 text-on-accent focus:translate-y-0"
          onClick={() => document.querySelector('main')?.focus()}
        >
          Skip to the content
        </button>
        <div className="hidden w-58 shrink-0 md:flex">
          <Sidebar onSearch={openPalette} />
        </div>
        <main
          tabIndex={-1}
          className="flex min-w-0 flex-1 flex-col overflow-hidden bg-page outline-none md:my-2 md:mr-2 md:rounded-xl md:border md:shadow-raised"
        >
          {offline && (
            <p
              role="status"
              className="flex items-center justify-center gap-2 bg-warn-soft p-1.5 text-sm text-warn"
            >
              <WifiOff /> OtterBot is not answering. Reconnecting… What you see may be out of date.
            </p>
          )}
          <Switch>
            {useAllowed(SCREENS).map(({ path, component: Screen }) => (
              <Route key={path} path={path}>
                <CrashGuard key={path} place={location}>
                  <Screen />
                </CrashGuard>
              </Route>
            ))}
            <Route>
              <Header title="Not found" />
              <Empty
                icon={Compass}
                title={limited ? 'This device is limited to cards and chat' : 'There is no such page'}
              />
            </Route>
          </Switch>
        </main>
      </div>
      <BottomBar />
      {overlay === 'sidebar' && (
        <Modal title="Menu" shape="drawer" onClose={close}>
          <Sidebar onSearch={openPalette} onLeave={close} />
        </Modal>
      )}
      {overlay === 'palette' && <Palette onClose={close} />}
    </OpenSidebar>
  );
}
