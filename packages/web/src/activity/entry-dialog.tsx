import type { AuditEntry } from '@otterbot/shared';
import { Link } from 'wouter';
import { useBotLookup, useRun } from '../app/hooks.ts';
import { runActivityPath, runPath } from '../app/paths.ts';
import { LastScreenshot } from '../replay/screenshot.tsx';
import { buttonClass } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Code } from '../ui/exact-text.tsx';
import { capitalise } from '../ui/format.ts';

export function EntryDialog({ entry, onClose }: { entry: AuditEntry; onClose(): void }) {
  const botOf = useBotLookup();
  const run = useRun(entry.runId);
  const facts = {
    Time: new Date(entry.at).toLocaleString(),
    Bot: entry.agentId && botOf(entry.agentId).name,
    Tool: entry.tool,
    Request: run?.request,
    'Payload hash': entry.payloadHash,
    'Chain hash': entry.hash,
  };
  return (
    <Dialog title={`${capitalise(entry.kind)}, entry ${entry.seq}`} onClose={onClose}>
      <Code text={entry.summary} className="bg-surface" />
      <dl className="mt-4 grid grid-cols-[auto_1fr] gap-x-5 gap-y-2 text-sm">
        {Object.entries(facts)
          .filter(([, value]) => value)
          .map(([label, value]) => (
            <div key={label} className="contents">
              <dt className="text-muted">{label}</dt>
              <dd className="wrap-anywhere">{value}</dd>
            </div>
          ))}
      </dl>
      <div className="mt-4 empty:hidden">
        {entry.agentId && entry.callId && <LastScreenshot agentId={entry.agentId} callId={entry.callId} />}
      </div>
      <div className="mt-5 flex flex-wrap justify-end gap-2 empty:hidden">
        {entry.runId && (
          <Link href={runActivityPath(entry.runId)} onClick={onClose} className={buttonClass()}>
            Show only this run
          </Link>
        )}
        {run?.kind === 'chat' && (
          <Link href={runPath(run)} className={buttonClass()}>
            Open the conversation
          </Link>
        )}
      </div>
    </Dialog>
  );
}
