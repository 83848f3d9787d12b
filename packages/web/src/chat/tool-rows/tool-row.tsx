import type { Outcome } from '@otterbot/shared';
import { Ban, Check, CircleHelp, CircleStop, Hand, LoaderCircle, ShieldX, Wrench, X } from 'lucide-react';
import { Code, Diff } from '../../ui/exact-text.tsx';
import { capitalise } from '../../ui/format.ts';
import { Fold } from '../../ui/layout.tsx';
import { Notice, Status, type StatusLook } from '../../ui/status.tsx';
import { Attachments } from '../attachments.tsx';
import type { Call } from '../entries.ts';
import { useBlobPath } from '../place.ts';
import { TOOL_LOOKS, type ToolLook } from './looks.ts';

const STATES: Record<Outcome | 'running' | 'waiting', StatusLook> = {
  running: { label: 'Running', tone: 'accent', icon: LoaderCircle },
  waiting: { label: 'Waiting', tone: 'warn', icon: Hand },
  ok: { label: 'Done', tone: 'neutral', icon: Check },
  error: { label: 'Failed', tone: 'danger', icon: X },
  refused: { label: 'Refused', tone: 'danger', icon: ShieldX },
  cancelled: { label: 'Cancelled', tone: 'neutral', icon: Ban },
  stopped: { label: 'Stopped', tone: 'neutral', icon: CircleStop },
  unknown: { label: 'Outcome unknown', tone: 'warn', icon: CircleHelp },
};

function ArgumentsAndResult({ call: { args, result } }: { call: Call }) {
  const blobPath = useBlobPath();
  const diff = result?.details?.diff;
  return (
    <>
      {diff ? (
        <Diff text={diff} />
      ) : (
        <Code text={JSON.stringify(args ?? {}, null, 2)} className="text-muted" />
      )}
      {result?.text && <Code text={result.text} className="bg-surface" />}
      {result?.images && <Attachments attachments={result.images} />}
      {result?.fullTextBlobId && (
        <a href={blobPath(result.fullTextBlobId)} download className="w-fit text-accent text-sm underline">
          Download the whole output
        </a>
      )}
    </>
  );
}

function DiffSize({ diff }: { diff: string }) {
  const hunks = diff.slice(diff.indexOf('@@'));
  const count = (mark: string) => hunks.split(`\n${mark}`).length - 1;
  return (
    <span className="shrink-0 font-mono text-xs">
      <span className="text-good">+{count('+')}</span> <span className="text-danger">−{count('-')}</span>
    </span>
  );
}

export function ToolRow({ call }: { call: Call }) {
  const look: ToolLook = TOOL_LOOKS.get(call.tool) ?? {
    label: capitalise(call.tool.replaceAll('_', ' ')),
    icon: Wrench,
  };
  const args: Record<string, unknown> = Object(call.args);
  const subject = look.subject ? args[look.subject] : Object.values(args)[0];
  const Body = look.body ?? ArgumentsAndResult;
  const summary = (
    <>
      <look.icon />
      <span className="max-w-40 shrink-0 truncate font-medium text-ink">{look.label}</span>
      <span className="min-w-0 flex-1 truncate font-mono text-xs">
        {typeof subject === 'string' && subject.slice(0, 200)}
      </span>
      {call.result?.details?.diff && <DiffSize diff={call.result.details.diff} />}
      <Status {...STATES[call.result?.outcome ?? (call.waiting ? 'waiting' : 'running')]} />
    </>
  );
  return (
    <Fold summary={summary}>
      {call.result?.outcome === 'unknown' && (
        <Notice tone="warn">OtterBot stopped while this ran. Check whether it took effect.</Notice>
      )}
      <Body call={call} />
    </Fold>
  );
}
