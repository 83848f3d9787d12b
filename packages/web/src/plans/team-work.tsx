// What a conversation shows of the work that it has handed on, or that it is a part of.
import { isActive, type Run } from '@otterbot/shared';
import { CornerLeftUp } from 'lucide-react';
import { Link } from 'wouter';
import { useRead, useRun } from '../app/hooks.ts';
import { planPath, runPath } from '../app/paths.ts';
import { CardList, useCardsSeen } from '../cards/card-list.tsx';
import { buttonClass } from '../ui/button.tsx';

const MOST_CARDS = 10;

/** The cards of a request's subagents, teammates and tasks, whose own conversations nobody is watching. */
export function TeamCards({ run }: { run: Run }) {
  const query = { status: 'pending', rootRunId: run.id, limit: 1000 } as const;
  const read = useRead('listApprovals', { query }, { enabled: isActive(run.status) });
  const pending = isActive(run.status)
    ? (read.data?.items.filter(({ runId }) => runId !== run.id) ?? [])
    : [];
  const cards = useCardsSeen(pending);
  return (
    <>
      <CardList cards={cards.slice(0, MOST_CARDS)} pending={pending} />
      {cards.length > MOST_CARDS && pending.length > 0 && (
        <Link href="/inbox" className={buttonClass('plain', 'self-start')}>
          All cards
        </Link>
      )}
    </>
  );
}

/** The way back from a task to its plan, or from a subagent or teammate to whoever asked. */
export function WayUp({ run: { kind, rootRunId, parentRunId, createdAt } }: { run: Run }) {
  const plan = useRead('listPlans', { query: { rootRunId } }, { enabled: kind === 'task' }).data?.items.find(
    (made) => made.createdAt <= createdAt,
  );
  const parent = useRun(kind === 'task' ? undefined : parentRunId);
  const href = kind === 'task' ? plan && planPath(plan.id) : parent && runPath(parent);
  return (
    href && (
      <Link href={href} className={buttonClass('quiet')}>
        <CornerLeftUp /> {kind === 'task' ? 'Plan' : 'Who asked'}
      </Link>
    )
  );
}
