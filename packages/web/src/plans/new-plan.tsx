import { Play } from 'lucide-react';
import { useLocation } from 'wouter';
import { useAction, useRead } from '../app/hooks.ts';
import { planPath } from '../app/paths.ts';
import { Header } from '../shell/header.tsx';
import { Button } from '../ui/button.tsx';
import { Field, Form, Input, Textarea } from '../ui/form.tsx';
import { Page } from '../ui/layout.tsx';
import { Problem } from '../ui/status.tsx';
import { groupsFrom, useNewPlan, withNewTask } from './sketch.ts';
import { TaskEditor } from './task-editor.tsx';

export default function NewPlan() {
  const [, navigate] = useLocation();
  const firstBot = useRead('listAgents').data?.items[0]?.id ?? '';
  const [draft = { goal: '', tasks: withNewTask([], 0, firstBot) }, setDraft] = useNewPlan();
  const { tasks, ...settings } = draft;
  const change = (fields: Partial<typeof draft>) => setDraft({ ...draft, ...fields });
  function leave(path: string) {
    setDraft(undefined);
    navigate(path, { replace: true });
  }
  const start = useAction(
    async (client) => {
      const { id } = await client.createPlan({ body: { ...settings, groups: groupsFrom(tasks) } });
      leave(planPath(id));
    },
    { inline: true },
  );
  return (
    <>
      <Header title="New plan" />
      <Page className="max-w-3xl">
        <Form className="gap-6" onSubmit={() => start.mutate()}>
          <div className="grid gap-4 sm:grid-cols-[1fr_9rem]">
            <Field label="Goal" hint="Every task is told it." className="sm:col-span-2">
              <Textarea
                required
                rows={1}
                className="field-sizing-content"
                value={draft.goal}
                onChange={({ target }) => change({ goal: target.value })}
              />
            </Field>
            <Field label="Folder" hint="Left empty: the bot's own, or a new one if there are several bots.">
              <Input
                value={draft.folder ?? ''}
                onChange={({ target }) => change({ folder: target.value || undefined })}
              />
            </Field>
            <Field label="Tasks at once">
              <Input
                type="number"
                min={1}
                max={1000}
                placeholder="100"
                value={draft.concurrency ?? ''}
                onChange={({ target }) => change({ concurrency: target.valueAsNumber || undefined })}
              />
            </Field>
          </div>
          <TaskEditor tasks={tasks} onChange={(next) => change({ tasks: next })} />
          <Problem error={start.error} />
          <div className="flex justify-end gap-2">
            <Button onClick={() => leave('/plans')}>Discard</Button>
            <Button
              type="submit"
              look="primary"
              icon={Play}
              busy={start.isPending}
              disabled={tasks.length === 0}
            >
              Start the plan
            </Button>
          </div>
        </Form>
      </Page>
    </>
  );
}
