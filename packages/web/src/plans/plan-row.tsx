import type { PlanSummary } from '@otterbot/shared';
import { ChartGantt } from 'lucide-react';
import { planPath } from '../app/paths.ts';
import { Row } from '../ui/layout.tsx';
import { Status } from '../ui/status.tsx';
import { Ago } from '../ui/time.tsx';
import { stateOfPlan } from './states.ts';

export function Progress({ plan }: { plan: PlanSummary }) {
  const { done, total } = plan.progress;
  return (
    <>
      <Status {...stateOfPlan(plan)} />
      <span className="inline-flex items-center gap-2 tabular-nums">
        <span aria-hidden className="h-1.5 w-16 overflow-hidden rounded-full bg-line">
          <span className="block h-full bg-accent" style={{ width: `${(100 * done) / total}%` }} />
        </span>
        {done} of {total} done
      </span>
    </>
  );
}

export function PlanRow({ plan }: { plan: PlanSummary }) {
  const detail = (
    <>
      {!plan.hold && <span className="line-clamp-2">{plan.note}</span>}
      <span className="mt-0.5 flex flex-wrap items-center gap-x-3 text-xs">
        <Progress plan={plan} />
        <Ago at={plan.finishedAt ?? plan.createdAt} />
      </span>
    </>
  );
  const lead = (
    <span className="rounded-full bg-accent-soft p-2 text-accent">
      <ChartGantt />
    </span>
  );
  return <Row lead={lead} title={plan.goal} detail={detail} href={planPath(plan.id)} />;
}
