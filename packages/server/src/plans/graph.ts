// What a plan's rows mean. Everything here is pure, and takes time in step with the tasks and their edges.
import { type Groups, LIMITS } from '@otterbot/shared';

/** `started` lasts from the start of its run until its evidence has been judged. */
export type TaskState = 'queued' | 'started' | 'succeeded' | 'skipped' | 'failed' | 'stopped';

export interface Node {
  id: string;
  group: number;
  after: string[];
  state: TaskState;
}

export const isDone = ({ state }: Pick<Node, 'state'>) => state === 'succeeded' || state === 'skipped';
export const isBroken = ({ state }: Pick<Node, 'state'>) => state === 'failed' || state === 'stopped';

/** Why these groups cannot be run, if they cannot. */
export function flawIn(groups: Groups): string | undefined {
  const nodes = groups.flatMap(({ tasks }, group) =>
    tasks.map(({ id, after = [] }) => ({ id, group, after })),
  );
  if (nodes.length > LIMITS.planTasks)
    return `A plan has up to ${LIMITS.planTasks} tasks, and this has ${nodes.length}.`;
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const repeated = nodes.find((node) => byId.get(node.id) !== node);
  if (repeated) return `The task id "${repeated.id}" is repeated.`;
  for (const { id, group, after } of nodes) {
    for (const other of after) {
      const otherGroup = byId.get(other)?.group;
      if (otherGroup === undefined)
        return `"${id}" comes after "${other}", which is not a task of this plan.`;
      if (otherGroup > group)
        return `There is a cycle: "${id}" comes after "${other}", which is in a later group.`;
    }
  }
  const cycle = cycleIn(nodes);
  return cycle && `There is a cycle: ${cycle.map((id) => `"${id}"`).join(' comes after ')}.`;
}

function dependentsIn<Each extends Pick<Node, 'after'>>(nodes: Each[]): (id: string) => Each[] {
  const edges = nodes.flatMap((node) => [...new Set(node.after)].map((id) => ({ id, node })));
  const byId = Map.groupBy(edges, ({ id }) => id);
  return (id) => byId.get(id)?.map(({ node }) => node) ?? [];
}

function cycleIn(nodes: Pick<Node, 'id' | 'after'>[]): string[] | undefined {
  const unmet = new Map(nodes.map(({ id, after }) => [id, new Set(after)]));
  const dependentsOf = dependentsIn(nodes);
  const free = nodes.filter(({ after }) => after.length === 0);
  for (const { id } of free) {
    unmet.delete(id);
    for (const dependent of dependentsOf(id)) {
      const left = unmet.get(dependent.id);
      if (left?.delete(id) && left.size === 0) free.push(dependent);
    }
  }
  // Each that is left waits for another that is left, so a walk among them comes round.
  const walk = new Set<string>();
  for (let [id] = unmet.keys(); id !== undefined; [id] = unmet.get(id) ?? []) {
    if (walk.has(id)) return [...[...walk].slice([...walk].indexOf(id)), id];
    walk.add(id);
  }
  return undefined;
}

/** The tasks that may start. `open` is those not yet done, in order; it may end with the first group. */
export function readyIn<Each extends Node>(open: Each[]): Each[] {
  const undone = new Set(open.map(({ id }) => id));
  return open.filter(
    ({ state, group, after }) =>
      state === 'queued' && group === open[0]?.group && !after.some((id) => undone.has(id)),
  );
}

/** For each queued task that cannot start as things stand, the failed or stopped task in its way. */
export function blockersIn<Each extends Node>(nodes: Each[]): Map<string, Each> {
  const blockers = new Map<string, Each>();
  const dependentsOf = dependentsIn(nodes);
  const broken = nodes.filter(isBroken);
  const reached = broken.map((node) => ({ node, cause: node }));
  for (const { node, cause } of reached) {
    for (const dependent of dependentsOf(node.id)) {
      if (dependent.state !== 'queued' || blockers.has(dependent.id)) continue;
      blockers.set(dependent.id, cause);
      reached.push({ node: dependent, cause });
    }
  }
  const [first] = broken;
  for (const { id, state, group } of nodes) {
    if (first && state === 'queued' && group > first.group && !blockers.has(id)) blockers.set(id, first);
  }
  return blockers;
}
