import './jitless.ts';
import './ui/theme.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { AppContext, createApp } from './app/app.ts';
import { Root } from './shell/root.tsx';
import { loadModal } from './ui/dialog.tsx';

const app = createApp();
void app.session.open();
// A new sign-in link pasted into an open tab changes only the hash.
addEventListener('hashchange', () => void app.session.open());
// Not on loopback, where it would outstay OtterBot on its port. There, turning notifications on registers it.
if (location.protocol === 'https:') navigator.serviceWorker?.register('/service-worker.js').catch(() => {});
// A tapped notification names its screen.
navigator.serviceWorker?.addEventListener('message', ({ data }) => history.pushState(null, '', data));
// If it cannot be fetched now, the dialog that needs it says so.
for (const type of ['pointerdown', 'keydown'])
  addEventListener(type, () => Promise.allSettled([loadModal(), import('./shell/palette.tsx')]), {
    once: true,
  });

createRoot(document.getElementById('app') as HTMLElement).render(
  <StrictMode>
    <AppContext value={app}>
      <QueryClientProvider client={app.queries}>
        <Root />
      </QueryClientProvider>
    </AppContext>
  </StrictMode>,
);
