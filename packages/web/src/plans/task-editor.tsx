import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { BotSelect } from '../roster/bot-select.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Field, Input, Select, Textarea } from '../ui/form.tsx';
import { Fold, Panel, Section } from '../ui/layout.tsx';
import { type SketchedTask, withNewTask, withoutGaps } from './sketch.ts';

/** In a longer plan, a task's fields are drawn only once it is opened. */
const MOST_OPEN = 12;

const entriesIn = (text: string, separator: string) =>
  text.split(separator).flatMap((entry) => entry.trim() || []);

interface TaskProps {
  task: SketchedTask;
  groupCount: number;
  startOpen: boolean;
  /** Undefined removes it. */
  onChange(task: SketchedTask | undefined): void;
}

function TaskFields({ task, groupCount, startOpen, onChange }: TaskProps) {
  const [open, setOpen] = useState(startOpen);
  const { id, agentId, prompt, group, after = [], expect = {} } = task;
  const change = (fields: Partial<SketchedTask>) => onChange({ ...task, ...fields });
  if (!open) {
    return (
      <Button icon={Pencil} className="justify-start" onClick={() => setOpen(true)}>
        {id} <span className="truncate font-normal text-muted">{prompt.slice(0, 200)}</span>
      </Button>
    );
  }
  const conditions = [
    after.length > 0 && `After ${after.join(', ')}`,
    expect.files?.length && `Writes ${expect.files.join(', ')}`,
    expect.command && `Passes ${expect.command}`,
  ].filter(Boolean);
  return (
    <Panel role="group" aria-label={`Task ${id}`} className="flex flex-col gap-3 p-4 pb-2">
      <div className="grid grid-cols-[1fr_1fr_auto] items-end gap-3">
        <Field label="Name">
          <Input required maxLength={64} value={id} onChange={({ target }) => change({ id: target.value })} />
        </Field>
        <Field label="Bot">
          <BotSelect value={agentId} onChange={(chosen) => change({ agentId: chosen })} />
        </Field>
        <IconButton label="Remove the task" icon={Trash2} onClick={() => onChange(undefined)} />
      </div>
      <Field label="What to do">
        <Textarea
          required
          className="field-sizing-content max-h-72 min-h-16"
          value={prompt}
          onChange={({ target }) => change({ prompt: target.value })}
        />
      </Field>
      <Fold summary={<span className="flex-1 truncate">{conditions.join(' · ') || 'Order and proof'}</span>}>
        <div className="grid gap-3 sm:grid-cols-2">
          <Field label="Group">
            <Select value={group} onChange={({ target }) => change({ group: Number(target.value) })}>
              {[...Array(groupCount + 1).keys()].map((each) => (
                <option key={each} value={each}>
                  {each < groupCount ? `Group ${each + 1}` : 'A new last group'}
                </option>
              ))}
            </Select>
          </Field>
          <Field label="After" hint="Names of tasks that must succeed first, with commas between.">
            <Input
              defaultValue={after.join(', ')}
              onChange={({ target }) => change({ after: entriesIn(target.value, ',') })}
            />
          </Field>
          <Field label="Files that it must write" hint="One a line, in the plan's folder.">
            <Textarea
              rows={1}
              className="field-sizing-content"
              defaultValue={expect.files?.join('\n')}
              onChange={({ target }) =>
                change({ expect: { ...expect, files: entriesIn(target.value, '\n') } })
              }
            />
          </Field>
          <Field label="Command that must pass" hint="It runs on the bot's computer.">
            <Textarea
              rows={1}
              className="field-sizing-content font-mono"
              value={expect.command ?? ''}
              onChange={({ target }) => change({ expect: { ...expect, command: target.value || undefined } })}
            />
          </Field>
        </div>
      </Fold>
    </Panel>
  );
}

export function TaskEditor({
  tasks,
  onChange,
}: {
  tasks: SketchedTask[];
  onChange(tasks: SketchedTask[]): void;
}) {
  const groups = [...Map.groupBy(tasks, ({ group }) => group)];
  const add = (group: number) => onChange(withNewTask(tasks, group, tasks.at(-1)?.agentId ?? ''));
  const replace = (old: SketchedTask, next: SketchedTask | undefined) =>
    onChange(withoutGaps(tasks.flatMap((task) => (task === old ? (next ?? []) : task))));
  return (
    <>
      {groups.map(([group, members]) => (
        <Section
          key={group}
          title={`Group ${group + 1}`}
          hint={
            group === 0
              ? 'The tasks of a group run side by side.'
              : `Starts once group ${group} is done, and is given its results.`
          }
          action={
            <Button look="quiet" icon={Plus} onClick={() => add(group)}>
              Add a task
            </Button>
          }
        >
          {members.map((task) => (
            <TaskFields
              key={task.key}
              task={task}
              groupCount={groups.length}
              startOpen={tasks.length <= MOST_OPEN || !task.prompt}
              onChange={(next) => replace(task, next)}
            />
          ))}
        </Section>
      ))}
      <Button icon={Plus} className="self-start" onClick={() => add(groups.length)}>
        Add a group
      </Button>
    </>
  );
}
