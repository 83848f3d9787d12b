// A plan's tasks while they are being written.
import { type Groups, groupsOf, type NewTask, type PlanDefinition } from '@otterbot/shared';
import { useDraft } from '../app/hooks.ts';

/** `key` stays the same while the id is typed. */
export type SketchedTask = NewTask & { key: number; group: number };

export const useNewPlan = () =>
  useDraft<Omit<PlanDefinition, 'groups'> & { tasks: SketchedTask[] }>('new plan');

export function sketchOf(groups: Groups): SketchedTask[] {
  return groups
    .flatMap(({ tasks }, group) => tasks.map((task) => ({ ...task, group })))
    .map((task, key) => ({ ...task, key }));
}

const inOrder = (tasks: SketchedTask[]) => tasks.toSorted((a, b) => a.group - b.group);

export const groupsFrom = (tasks: SketchedTask[]): Groups => groupsOf(inOrder(tasks));

/** Numbers the groups from 0 again, once one has been left empty. */
export function withoutGaps(tasks: SketchedTask[]): SketchedTask[] {
  const groups = Map.groupBy(inOrder(tasks), ({ group }) => group);
  return [...groups.values()].flatMap((members, group) =>
    members.map((task) => (task.group === group ? task : { ...task, group })),
  );
}

export function withNewTask(tasks: SketchedTask[], group: number, agentId: string): SketchedTask[] {
  const key = Math.max(-1, ...tasks.map((task) => task.key)) + 1;
  const taken = new Set(tasks.map(({ id }) => id));
  let number = tasks.length + 1;
  while (taken.has(`task-${number}`)) number++;
  return [...tasks, { key, group, id: `task-${number}`, agentId, prompt: '' }];
}
