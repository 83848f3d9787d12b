import type { Task } from '@otterbot/shared';
import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { type KeyboardEvent, useEffect, useId, useRef, useState } from 'react';
import { useBotLookup } from '../app/hooks.ts';
import { cn } from '../ui/cn.ts';
import { axisFor, spanOf } from './time-axis.ts';
import { COLUMNS, GroupCells, TaskCells, Ticks } from './timeline-rows.tsx';

const ROW_PX = 44;
const TICKS_PX = 32;
const PAGE_ROWS = 10;

/** A group's own row has no `task`. */
interface Line {
  group: number;
  members: Task[];
  task?: Task;
}

interface TimelineProps {
  tasks: Task[];
  now: number;
  selected: string | undefined;
  onSelect(taskId: string | undefined): void;
}

/** A tree of groups and tasks, with their bars on one time axis. Only the rows in sight are drawn. */
export function Timeline({ tasks, now, selected, onSelect }: TimelineProps) {
  const treeId = useId();
  const botOf = useBotLookup();
  const view = useRef<HTMLDivElement>(null);
  const [closed, setClosed] = useState<ReadonlySet<number>>(new Set());
  // The keyboard is on a group's row, or else on the selected task.
  const [atGroup, setAtGroup] = useState<number>();
  const lines = [...Map.groupBy(tasks, ({ group }) => group)].flatMap(([group, members]): Line[] => [
    { group, members },
    ...(closed.has(group) ? [] : members.map((task) => ({ group, members, task }))),
  ]);
  const current = lines.findIndex(({ group, task }) =>
    atGroup === undefined ? task && task.id === selected : group === atGroup,
  );
  const virtual = useVirtualizer({
    count: lines.length,
    getScrollElement: () => view.current,
    estimateSize: () => ROW_PX,
    scrollMargin: TICKS_PX,
    scrollPaddingStart: TICKS_PX,
    overscan: 4,
    // A screen reader needs the current row, even out of sight.
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), current])]
        .filter((index) => index >= 0)
        .sort((a, b) => a - b),
  });
  const height = virtual.scrollRect?.height;
  useEffect(() => {
    if (current >= 0 && height) virtual.scrollToIndex(current);
  }, [current, height, virtual]);

  function moveTo(index: number) {
    const { group, task } = lines[Math.max(0, Math.min(lines.length - 1, index))] as Line;
    setAtGroup(task ? undefined : group);
    if (task) onSelect(task.id);
  }

  function setOpen(group: number, open: boolean) {
    setClosed(new Set(open ? [...closed].filter((each) => each !== group) : [...closed, group]));
    setAtGroup(group);
  }

  function onKeyDown(event: KeyboardEvent) {
    const { group = 0, task } = lines[current] ?? {};
    const act = {
      ArrowDown: () => moveTo(current + 1),
      ArrowUp: () => moveTo(current - 1),
      PageDown: () => moveTo(current + PAGE_ROWS),
      PageUp: () => moveTo(current - PAGE_ROWS),
      Home: () => moveTo(0),
      End: () => moveTo(lines.length),
      ArrowLeft: () => (task ? setAtGroup(group) : setOpen(group, false)),
      ArrowRight: () => (closed.has(group) ? setOpen(group, true) : task || moveTo(current + 1)),
      Escape: () => onSelect(undefined),
    }[event.key];
    if (!act || event.altKey || event.metaKey) return;
    event.preventDefault();
    act();
  }

  const span = spanOf(tasks, now);
  const scale = { axis: span && axisFor(span), now };
  return (
    <div ref={view} className="@container min-h-0 min-w-0 flex-1 overflow-y-auto">
      <Ticks axis={scale.axis} />
      <div
        role="tree"
        aria-label="Tasks"
        aria-activedescendant={current >= 0 ? `${treeId}${current}` : undefined}
        tabIndex={0}
        onKeyDown={onKeyDown}
        className={cn('group relative -outline-offset-2', current >= 0 && 'outline-none')}
        style={{ height: virtual.getTotalSize() }}
      >
        {virtual.getVirtualItems().map(({ index, start }) => {
          const { group, members, task } = lines[index] as Line;
          const open = !closed.has(group);
          return (
            // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the tree takes the focus and the keys
            <div
              key={task ? `task ${task.id}` : group}
              id={`${treeId}${index}`}
              role="treeitem"
              aria-level={task ? 2 : 1}
              aria-expanded={task ? undefined : open}
              aria-selected={task && task.id === selected}
              onClick={() => (task ? moveTo(index) : setOpen(group, !open))}
              className={cn(
                COLUMNS,
                'absolute inset-x-0 cursor-pointer -outline-offset-2 outline-accent hover:bg-wash aria-selected:bg-accent-soft',
                !task && index > 0 && 'border-t',
                index === current && 'group-focus-visible:outline-2',
              )}
              style={{ top: start - TICKS_PX, height: ROW_PX }}
            >
              {task ? (
                <TaskCells task={task} bot={botOf(task.agentId)} {...scale} />
              ) : (
                <GroupCells group={group} tasks={members} open={open} {...scale} />
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}
