import type { Task } from '@otterbot/shared';
import { MessageSquare, RotateCw, SkipForward, UserRoundPen, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useAction, useBotLookup, useRead } from '../app/hooks.ts';
import { chatPath } from '../app/paths.ts';
import { Card } from '../cards/card.tsx';
import { FileButtons, FolderScope } from '../files/folder-scope.tsx';
import { Markdown } from '../markdown/markdown.tsx';
import { BotSelect } from '../roster/bot-select.tsx';
import { Button, buttonClass, IconButton } from '../ui/button.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { ExactText } from '../ui/exact-text.tsx';
import { Field } from '../ui/form.tsx';
import { formatCount } from '../ui/format.ts';
import { Otter } from '../ui/otter.tsx';
import { Loaded, Notice, Status } from '../ui/status.tsx';
import { figuresOf } from './figures.ts';
import { isDone, isUnderWay, WORK_STATES } from './states.ts';

interface TaskProps {
  planId: string;
  task: Task;
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="wrap-anywhere flex flex-col gap-1.5 text-sm">
      <h3 className="font-medium text-muted text-xs">{title}</h3>
      {children}
    </div>
  );
}

function TaskCard({ id }: { id: string }) {
  return <Loaded read={useRead('getApproval', { id })}>{(card) => <Card approval={card} />}</Loaded>;
}

function Controls({ planId: id, task }: TaskProps) {
  const [dialog, setDialog] = useState<'reassign' | 'skip'>();
  const [agentId, setAgentId] = useState(task.agentId);
  const close = () => setDialog(undefined);
  const target = { id, taskId: task.id };
  const retry = useAction((client) => client.retryTask({ ...target, body: {} }));
  const reassign = useAction((client) => client.retryTask({ ...target, body: { agentId } }), {
    inline: true,
  });
  const skip = useAction((client) => client.skipTask(target), { inline: true });
  const interruption = isUnderWay(task) && 'The work under way is stopped. ';
  return (
    <>
      {(task.status === 'failed' || (task.status === 'stopped' && task.startedAt)) && (
        <Button look="primary" icon={RotateCw} busy={retry.isPending} onClick={() => retry.mutate()}>
          Retry
        </Button>
      )}
      <Button icon={UserRoundPen} onClick={() => setDialog('reassign')}>
        Reassign
      </Button>
      <Button icon={SkipForward} onClick={() => setDialog('skip')}>
        Skip
      </Button>
      {dialog === 'reassign' && (
        <FormDialog title={`Reassign ${task.id}`} submit="Reassign" action={reassign} onClose={close}>
          <Field label="Bot" hint={<>{interruption}It starts the task afresh.</>}>
            <BotSelect value={agentId} onChange={setAgentId} />
          </Field>
        </FormDialog>
      )}
      {dialog === 'skip' && (
        <FormDialog title={`Skip ${task.id}?`} submit="Skip" action={skip} onClose={close}>
          <p>{interruption}The tasks after it go ahead without its result.</p>
        </FormDialog>
      )}
    </>
  );
}

function Content({ planId, task: { id: taskId, agentId, conversationId, after, expect } }: TaskProps) {
  const read = useRead('getTaskContent', { id: planId, taskId });
  return (
    <Loaded read={read}>
      {({ prompt, result, files }) => (
        <FolderScope agentId={agentId} conversationId={conversationId}>
          {files.length > 0 && (
            <Part title="Files">
              <div className="flex flex-wrap gap-2">
                <FileButtons paths={files} />
              </div>
            </Part>
          )}
          {result && (
            <Part title="Result">
              <Markdown text={result} className="text-sm" />
            </Part>
          )}
          <Part title="What to do">
            <p className="whitespace-pre-wrap">
              <ExactText text={prompt} />
            </p>
          </Part>
          {Boolean(after?.length) && <Part title="After">{after?.join(', ')}</Part>}
          {Boolean(expect?.files?.length) && <Part title="Must write">{expect?.files?.join(', ')}</Part>}
          {expect?.command && (
            <Part title="Must pass">
              <code className="whitespace-pre-wrap">
                <ExactText text={expect.command} />
              </code>
            </Part>
          )}
        </FolderScope>
      )}
    </Loaded>
  );
}

/** All about one task: beside the timeline, or below it on a narrow screen. */
export function TaskPanel({ now, onClose, ...props }: TaskProps & { now: number; onClose(): void }) {
  const { task } = props;
  const bot = useBotLookup()(task.agentId);
  const figures = figuresOf([task], now);
  return (
    <section
      aria-label={`Task ${task.id}`}
      className="flex h-3/5 shrink-0 flex-col border-t bg-surface max-lg:shadow-float lg:h-auto lg:w-96 lg:border-t-0 lg:border-l"
    >
      <div className="flex items-center gap-2.5 border-b py-2 pr-2 pl-4">
        <Otter look={bot.avatar} />
        <div className="min-w-0 flex-1">
          <h2 className="truncate font-semibold">{task.id}</h2>
          <p className="flex items-center gap-2 text-muted text-xs">
            <Status {...WORK_STATES[task.status]} />
            <span className="truncate">{bot.name}</span>
          </p>
        </div>
        {task.conversationId && (
          <Link href={chatPath(task.agentId, task.conversationId)} className={buttonClass('quiet')}>
            <MessageSquare /> Steps
          </Link>
        )}
        <IconButton label="Close the task" icon={X} onClick={onClose} />
      </div>
      <div
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
        tabIndex={0}
        className="flex min-h-0 flex-col gap-4 overflow-y-auto p-4 -outline-offset-2 *:shrink-0"
      >
        {figures && (
          <dl className="grid grid-cols-4 gap-2 text-sm tabular-nums">
            {Object.entries({
              Time: figures.time,
              Cost: figures.cost,
              Steps: figures.steps,
              Tokens: formatCount(figures.tokens),
            }).map(([name, value]) => (
              <div key={name}>
                <dt className="font-medium text-muted text-xs">{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        )}
        {task.cards?.map(({ id }) => (
          <TaskCard key={id} id={id} />
        ))}
        {task.reason && !task.cards?.some(({ decidedAt }) => !decidedAt) && (
          <Notice tone={isUnderWay(task) ? 'neutral' : WORK_STATES[task.status].tone}>{task.reason}</Notice>
        )}
        {!isDone(task) && (
          <div className="flex flex-wrap gap-2">
            <Controls {...props} />
          </div>
        )}
        <Content {...props} />
      </div>
    </section>
  );
}
