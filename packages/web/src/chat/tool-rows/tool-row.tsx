import { Wrench } from 'lucide-react';
import { Code, Diff } from '../../ui/exact-text.tsx';
import { capitalise } from '../../ui/format.ts';
import { Fold } from '../../ui/layout.tsx';
import { Notice, Status } from '../../ui/status.tsx';
import { Attachments } from '../attachments.tsx';
import type { Call } from '../entries.ts';
import { useBlobPath } from '../place.ts';
import { TOOL_LOOKS, type ToolLook } from './looks.ts';
import { CALL_STATES } from './states.ts';

/** Text is shown as it is, since JSON's escapes make a command or a letter hard to read. */
function describeArguments(args: unknown): string {
  const show = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value, null, 2));
  if (typeof args !== 'object' || args === null) return show(args ?? {});
  const lines = Object.entries(args).map(([name, value]) => `${name}: ${show(value)}`);
  return lines.join('\n') || 'No arguments';
}

function ArgumentsAndResult({ call: { args, result } }: { call: Call }) {
  const blobPath = useBlobPath();
  const diff = result?.details?.diff;
  return (
    <>
      {diff ? <Diff text={diff} /> : <Code text={describeArguments(args)} className="text-muted" />}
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

export function lookOf(tool: string): ToolLook {
  return TOOL_LOOKS.get(tool) ?? { label: capitalise(tool.replaceAll('_', ' ')), icon: Wrench };
}

export function ToolRow({ call }: { call: Call }) {
  const look = lookOf(call.tool);
  const args: Record<string, unknown> = Object(call.args);
  const subject =
    call.result?.details?.subject ?? (look.subject ? args[look.subject] : Object.values(args)[0]);
  const Body = look.body ?? ArgumentsAndResult;
  const summary = (
    <>
      <look.icon />
      <span className="max-w-40 shrink-0 truncate font-medium text-ink">{look.label}</span>
      <span className="min-w-0 flex-1 truncate font-mono text-xs">
        {typeof subject === 'string' && subject.slice(0, 200)}
      </span>
      {call.result?.details?.diff && <DiffSize diff={call.result.details.diff} />}
      <Status {...CALL_STATES[call.result?.outcome ?? (call.waiting ? 'waiting' : 'running')]} />
    </>
  );
  return (
    <>
      <Fold summary={summary}>
        {call.result?.outcome === 'unknown' && (
          <Notice tone="warn">OtterBot stopped while this ran. Check whether it took effect.</Notice>
        )}
        <Body call={call} />
      </Fold>
      {look.progress && !call.result && !call.waiting && <look.progress call={call} />}
      {look.below && <look.below call={call} />}
    </>
  );
}
