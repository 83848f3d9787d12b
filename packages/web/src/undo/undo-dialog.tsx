import { describeChange, UNDO_LIMITS, type UndoChange, type UndoReport } from '@otterbot/shared';
import { useQuery } from '@tanstack/react-query';
import { Brain, FileText, Sparkles } from 'lucide-react';
import { useState } from 'react';
import { useApp } from '../app/app.ts';
import { useAction } from '../app/hooks.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Diff, ExactText } from '../ui/exact-text.tsx';
import { Switch } from '../ui/form.tsx';
import { plural } from '../ui/format.ts';
import { Fold } from '../ui/layout.tsx';
import { Badge, Loaded, Notice, Problem } from '../ui/status.tsx';

export interface Subject {
  what: 'run' | 'plan';
  id: string;
}

const ICONS = { file: FileText, memory: Brain, skill: Sparkles };
const OPEN_AT_FIRST = 5;
const counted = (count: number) => plural(count, 'change');

function ChangeRow(props: { change: UndoChange; startOpen: boolean; overwrites: boolean; toggle(): void }) {
  const { kind, state, diff, problem } = props.change;
  const Icon = ICONS[kind];
  const summary = (
    <>
      <Icon />
      <span className="wrap-anywhere min-w-0 flex-1 py-1 text-ink">
        <ExactText text={describeChange(props.change)} />
      </span>
      {state === 'edited' && <Badge tone="warn">Edited since</Badge>}
      {state === 'blocked' && <Badge tone="danger">Not possible</Badge>}
    </>
  );
  return (
    <li>
      {diff?.includes('@@') ? (
        <Fold summary={summary} startOpen={props.startOpen}>
          <Diff text={diff} />
        </Fold>
      ) : (
        <div className="flex min-h-8 items-center gap-2 px-2 text-muted text-sm">{summary}</div>
      )}
      {problem && <p className="wrap-anywhere pl-8 text-muted text-sm">{problem}</p>}
      {state === 'edited' && (
        // biome-ignore lint/a11y/noLabelWithoutControl: the switch is its control
        <label className="mb-2 flex items-center gap-2 pl-7 text-sm">
          <Switch checked={props.overwrites} onChange={props.toggle} />
          Undo it too, and lose the later edit
        </label>
      )}
    </li>
  );
}

function Lasting({ lasting, lastingCount }: UndoReport) {
  if (lastingCount === 0) return null;
  return (
    <section className="rounded-xl bg-wash px-3.5 py-2.5 text-sm">
      <h3 className="font-medium">Cannot be undone</h3>
      <ul className="wrap-anywhere mt-1 list-disc pl-5">
        {lasting.map(({ summary, outcome }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the same call can be made twice
          <li key={index}>
            <ExactText text={summary} />
            {outcome !== 'ok' && <span className="text-muted"> ({outcome})</span>}
          </li>
        ))}
        {lastingCount > lasting.length && <li>And {lastingCount - lasting.length} more</li>}
      </ul>
    </section>
  );
}

function Review({ what, id, preview, onClose }: Subject & { preview: UndoReport; onClose(): void }) {
  const [chosen, setChosen] = useState(new Set<string>());
  const undo = useAction(
    async (client, overwrite: string[]) =>
      (await client[what === 'run' ? 'undoRun' : 'undoPlan']({ id, body: { overwrite } })).undo,
    { inline: true },
  );
  const [result, setResult] = useState<UndoReport>();
  const report = result ?? preview;
  const { changes, counts } = report;
  const overwrite = changes
    .filter((each) => each.state === 'edited' && chosen.has(each.id))
    .map(({ id }) => id);
  const [due, left] = [counts.ready + overwrite.length, counts.edited + counts.blocked];
  const total = counts.ready + counts.undone + left;
  return (
    <div className="flex flex-col gap-3">
      {total === 0 && <p className="text-muted">This {what} changed no file, memory or skill.</p>}
      {counts.undone > 0 && counts.ready === 0 && (
        <Notice tone={left > 0 ? 'warn' : 'good'}>
          {counted(counts.undone)} undone{left > 0 && `, and ${left.toLocaleString()} left alone`}.
        </Notice>
      )}
      <Lasting {...report} />
      <ul className="-ml-2 empty:hidden">
        {changes.map((change, index) => (
          <ChangeRow
            key={change.id}
            change={change}
            startOpen={index < OPEN_AT_FIRST}
            overwrites={chosen.has(change.id)}
            toggle={() => setChosen(chosen.symmetricDifference(new Set([change.id])))}
          />
        ))}
      </ul>
      {total > changes.length && (
        <p className="text-muted text-sm">And {counted(total - changes.length)} not listed.</p>
      )}
      <Problem error={undo.error} />
      <div className="-m-5 sticky -bottom-5 mt-2 flex justify-end gap-2 border-t bg-surface px-5 py-3">
        <Button onClick={onClose}>{due > 0 ? 'Cancel' : 'Done'}</Button>
        {due > 0 && (
          <Button
            look={overwrite.length > 0 ? 'danger' : 'primary'}
            busy={undo.isPending}
            onClick={() => undo.mutate(overwrite, { onSuccess: setResult })}
          >
            Undo {counted(due)}
          </Button>
        )}
      </div>
    </div>
  );
}

export default function UndoDialog({ onClose, ...subject }: Subject & { onClose(): void }) {
  const { client } = useApp();
  const { what, id } = subject;
  const read = useQuery({
    queryKey: ['undo', id],
    queryFn: () =>
      client[what === 'run' ? 'previewRunUndo' : 'previewPlanUndo']({
        id,
        query: { limit: UNDO_LIMITS.listed },
      }),
    // No event tells of an edit on the disk, so each opening looks afresh.
    gcTime: 0,
  });
  return (
    <Dialog title={`Undo this ${what}`} onClose={onClose}>
      <Loaded read={read}>{(preview) => <Review {...subject} preview={preview} onClose={onClose} />}</Loaded>
    </Dialog>
  );
}
