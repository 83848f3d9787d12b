import { Page } from '../ui/layout.tsx';
import { Otter } from '../ui/otter.tsx';
import { SetupSteps } from './setup-steps.tsx';

export default function FirstRun() {
  return (
    <main className="flex min-h-0 flex-1 bg-linear-to-b from-accent-soft to-40% to-page">
      <Page className="max-w-2xl gap-7">
        <div className="flex flex-col items-center gap-1 text-center">
          <div className="mb-3 flex items-end gap-2">
            <Otter look="scholar" className="-rotate-6 size-12" />
            <Otter className="size-16" />
            <Otter look="coder" className="size-12 rotate-6" />
          </div>
          <h1 className="font-semibold text-xl">Welcome to OtterBot</h1>
          <p className="text-muted">Connect a model, choose your first bot, and hand it some work.</p>
        </div>
        <SetupSteps />
      </Page>
    </main>
  );
}
