import type { Plan } from '@otterbot/shared';
import { Pencil } from 'lucide-react';
import { Link, useParams, useSearchParams } from 'wouter';
import { useBotLookup, useRead, useRun } from '../app/hooks.ts';
import { planPath, runPath } from '../app/paths.ts';
import { Header } from '../shell/header.tsx';
import { Button, buttonClass } from '../ui/button.tsx';
import { plural } from '../ui/format.ts';
import { Loaded, Notice } from '../ui/status.tsx';
import { figuresOf, useNow } from './figures.ts';
import { PlanControls } from './plan-controls.tsx';
import { Progress } from './plan-row.tsx';
import { isUnderWay } from './states.ts';
import { TaskPanel } from './task-panel.tsx';
import { Timeline } from './timeline.tsx';

function Lead({ leadId, parentRunId }: { leadId: string; parentRunId?: string }) {
  const run = useRun(parentRunId);
  const text = `Led by ${useBotLookup()(leadId).name}`;
  return run ? (
    <Link href={runPath(run)} className="text-accent underline">
      {text}
    </Link>
  ) : (
    <span>{text}</span>
  );
}

/** What the owner should do next, if anything. */
function Attention({
  plan,
  selected,
  onSelect,
}: {
  plan: Plan;
  selected?: string;
  onSelect(taskId: string): void;
}) {
  if (plan.hold === 'review') {
    const edit = (
      <Link href={`${planPath(plan.id)}/edit`} className={buttonClass()}>
        <Pencil /> Edit
      </Link>
    );
    return (
      <Notice tone="warn" action={edit}>
        Nothing runs until you start this plan.
      </Notice>
    );
  }
  const carded = plan.tasks.filter(({ cards }) => cards?.some(({ decidedAt }) => !decidedAt));
  const failed = plan.tasks.filter(({ status }) => status === 'failed');
  const tasks = [...carded, ...failed];
  const next = tasks[(tasks.findIndex(({ id }) => id === selected) + 1) % tasks.length];
  if (!next) return plan.note && !plan.hold && <Notice tone="warn">{plan.note}</Notice>;
  const counts = [
    carded.length > 0 && `${plural(carded.length, 'task waits', 'tasks wait')} for you.`,
    failed.length > 0 && `${plural(failed.length, 'task')} failed.`,
  ];
  const show = (
    <Button onClick={() => onSelect(next.id)}>{tasks.length > 1 ? 'Show the next' : 'Show'}</Button>
  );
  return (
    <Notice tone="warn" action={show}>
      {counts.filter(Boolean).join(' ')}
    </Notice>
  );
}

function PlanView({ plan }: { plan: Plan }) {
  const [params, setParams] = useSearchParams();
  const selected = plan.tasks.find(({ id }) => id === params.get('task'));
  const select = (task?: string) => setParams(task ? { task } : {}, { replace: true });
  const now = useNow(plan.tasks.some(isUnderWay));
  const figures = figuresOf(plan.tasks, now);
  return (
    <div className="flex min-h-0 flex-1 flex-col lg:flex-row">
      <div className="flex min-h-0 min-w-0 flex-1 flex-col">
        <div className="flex flex-col gap-2 border-b px-3 py-2 md:px-4">
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-muted text-sm tabular-nums">
            <Progress plan={plan} />
            {figures && <span>{figures.time}</span>}
            {figures && <span>Cost: {figures.cost}</span>}
            {plan.leadId && <Lead leadId={plan.leadId} parentRunId={plan.parentRunId} />}
          </div>
          <Attention plan={plan} selected={selected?.id} onSelect={select} />
        </div>
        <Timeline tasks={plan.tasks} now={now} selected={selected?.id} onSelect={select} />
      </div>
      {selected && (
        <TaskPanel key={selected.id} planId={plan.id} task={selected} now={now} onClose={() => select()} />
      )}
    </div>
  );
}

export default function PlanScreen() {
  const { id = '' } = useParams();
  const read = useRead('getPlan', { id, query: { brief: 'true' } });
  return (
    <>
      <Header title={read.data?.goal ?? 'Plan'}>{read.data && <PlanControls plan={read.data} />}</Header>
      <Loaded read={read}>{(plan) => <PlanView key={id} plan={plan} />}</Loaded>
    </>
  );
}
