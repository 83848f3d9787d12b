import type { Task, TaskStatus } from '@otterbot/shared';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BotIdentity } from '../app/hooks.ts';
import { cn } from '../ui/cn.ts';
import { Otter } from '../ui/otter.tsx';
import { Status } from '../ui/status.tsx';
import { figuresOf } from './figures.ts';
import { isDone, WORK_STATES } from './states.ts';
import { type Axis, formatDuration, placeIn, spanOf, waitsOf } from './time-axis.ts';

/** Every row has these columns: the tree, the bars and, where there is room, the figures. */
export const COLUMNS =
  'grid grid-cols-[10.5rem_minmax(0,1fr)] items-center gap-x-3 px-3 @2xl:grid-cols-[14rem_minmax(0,1fr)_11rem] md:px-4';
const FIGURES =
  'hidden grid-cols-[4fr_5fr_3fr] gap-1 text-right text-muted text-xs tabular-nums *:truncate @2xl:grid';

const WAITING_FILL =
  'bg-[repeating-linear-gradient(135deg,var(--color-series-2)_0_2px,var(--color-warn-soft)_2px_6px)]';
const FILLS: Partial<Record<TaskStatus, string>> = {
  running: 'bg-series-1',
  waiting: 'bg-series-1',
  succeeded: 'bg-water',
  failed: 'bg-danger',
};

interface Scale {
  axis: Axis | undefined;
  now: number;
}

export function Ticks({ axis }: { axis: Axis | undefined }) {
  const steps = axis
    ? [...Array((axis.to - axis.from) / axis.step).keys()].map((nth) => nth * axis.step)
    : [];
  return (
    <div aria-hidden className={cn(COLUMNS, 'sticky top-0 z-1 h-8 border-b bg-page text-muted text-xs')}>
      <span>Task</span>
      <span className="flex h-full tabular-nums">
        {steps.map((ms) => (
          <span
            key={ms}
            className="flex min-w-0 flex-1 items-center whitespace-nowrap border-l pl-1 @max-md:even:invisible"
          >
            {formatDuration(ms)}
          </span>
        ))}
      </span>
      <span className={FIGURES}>
        <span>Time</span>
        <span>Cost</span>
        <span>Steps</span>
      </span>
    </div>
  );
}

function Lane({ axis, children }: { axis: Axis; children: ReactNode }) {
  return (
    <span
      className="relative flex h-full items-center bg-[linear-gradient(90deg,var(--color-line)_1px,transparent_0)]"
      style={{ backgroundSize: placeIn(axis, { from: 0, to: axis.step }).width }}
    >
      {children}
    </span>
  );
}

function Figures({ tasks, now }: { tasks: Task[]; now: number }) {
  const figures = figuresOf(tasks, now);
  return (
    figures && (
      <span className={FIGURES}>
        <span>{figures.time}</span>
        <span>{figures.cost}</span>
        <span>
          {figures.steps}
          <span className="sr-only"> steps</span>
        </span>
      </span>
    )
  );
}

export function GroupCells({
  group,
  tasks,
  open,
  axis,
  now,
}: Scale & { group: number; tasks: Task[]; open: boolean }) {
  const span = spanOf(tasks, now);
  return (
    <>
      <span className="flex items-center gap-1.5 whitespace-nowrap font-medium text-sm">
        <ChevronRight className={cn('text-muted', open && 'rotate-90')} />
        Group {group + 1}{' '}
        <span className="font-normal text-muted text-xs tabular-nums">
          {tasks.filter(isDone).length} of {tasks.length}
        </span>
      </span>
      {axis && span && (
        <Lane axis={axis}>
          <span className="absolute h-1 min-w-1 rounded-full bg-edge" style={placeIn(axis, span)} />
        </Lane>
      )}
      <Figures tasks={tasks} now={now} />
    </>
  );
}

export function TaskCells({ task, bot, axis, now }: Scale & { task: Task; bot: BotIdentity }) {
  const span = spanOf([task], now);
  return (
    <>
      <span className="flex items-center gap-2 @2xl:pl-5">
        <Otter look={bot.avatar} className="size-6" />
        <span className="min-w-0">
          <span className="block truncate font-medium text-sm">{task.id}</span>
          <span className="flex items-center gap-1.5 text-muted text-xs">
            <Status {...WORK_STATES[task.status]} />
            <span className="truncate">{bot.name}</span>
          </span>
        </span>
      </span>
      {axis && span ? (
        <Lane axis={axis}>
          <span
            className={cn('absolute h-4 min-w-1 overflow-hidden rounded', FILLS[task.status] ?? 'bg-edge')}
            style={placeIn(axis, span)}
          >
            {waitsOf(task, now).map((wait) => (
              <span
                key={wait.from}
                title={`Waiting for you: ${formatDuration(wait.to - wait.from)}`}
                className={cn('absolute inset-y-0', WAITING_FILL)}
                style={placeIn(span, wait)}
              />
            ))}
          </span>
        </Lane>
      ) : (
        <span className="line-clamp-2 text-muted text-xs @2xl:col-span-2">
          {task.status === 'blocked' ? task.reason : task.prompt}
        </span>
      )}
      <Figures tasks={[task]} now={now} />
    </>
  );
}
