import type { Task } from '@otterbot/shared';
import { useState } from 'react';
import { useBotLookup, useRead, useServerEvents } from '../app/hooks.ts';
import { chatPath } from '../app/paths.ts';
import { Row } from '../ui/layout.tsx';
import { Otter } from '../ui/otter.tsx';
import { Status } from '../ui/status.tsx';
import { isUnderWay, WORK_STATES } from './states.ts';

const MOST_ROWS = 5;

function TaskAtWork({ task: { agentId, runId, conversationId, prompt, status } }: { task: Task }) {
  const bot = useBotLookup()(agentId);
  const [latest, setLatest] = useState(prompt);
  useServerEvents((event) => {
    if (event.type === 'audit' && event.entry.kind === 'call' && event.entry.runId === runId)
      setLatest(event.entry.summary);
  });
  return (
    <Row
      lead={<Otter look={bot.avatar} />}
      title={bot.name}
      detail={<span className="line-clamp-1">{latest}</span>}
      href={chatPath(agentId, conversationId)}
    >
      <Status {...WORK_STATES[status]} />
    </Row>
  );
}

/** Who is at work on a plan, and the last thing that each did. */
export function TasksAtWork({ id }: { id: string }) {
  const tasks = useRead('getPlan', { id }).data?.tasks.filter(isUnderWay) ?? [];
  return tasks.slice(0, MOST_ROWS).map((task) => <TaskAtWork key={task.id} task={task} />);
}
