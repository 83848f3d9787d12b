import { CopyButton } from '../ui/button.tsx';
import { Panel } from '../ui/layout.tsx';
import { Otter } from '../ui/otter.tsx';
import { River } from '../ui/river.tsx';
import { Notice } from '../ui/status.tsx';

const COMMAND = 'otterbot open';

export function SignedOut({ refusal }: { refusal?: string }) {
  return (
    <main className="m-auto flex w-full max-w-sm flex-col gap-4 p-6">
      <River className="mx-auto w-48 mask-x-from-75%">
        <Otter swimming className="size-22" />
      </River>
      <h1 className="text-center font-semibold text-xl">Sign in to OtterBot</h1>
      {refusal && <Notice tone="warn">{refusal}</Notice>}
      <p className="text-center text-muted">
        Run this where OtterBot is installed. It gives you a link that signs this browser in.
      </p>
      <Panel className="flex items-center justify-between py-1.5 pr-1.5 pl-4">
        <code>{COMMAND}</code>
        <CopyButton text={COMMAND} label="Copy the command" />
      </Panel>
    </main>
  );
}
