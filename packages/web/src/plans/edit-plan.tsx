import { groupsOf, type Plan } from '@otterbot/shared';
import { useState } from 'react';
import { Link, useLocation, useParams } from 'wouter';
import { useAction, useRead } from '../app/hooks.ts';
import { planPath } from '../app/paths.ts';
import { Header } from '../shell/header.tsx';
import { Button, buttonClass } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { Page } from '../ui/layout.tsx';
import { Loaded, Notice, Problem } from '../ui/status.tsx';
import { groupsFrom, sketchOf } from './sketch.ts';
import { TaskEditor } from './task-editor.tsx';

function Revision({ plan: { id, status, progress, ...plan } }: { plan: Plan }) {
  const [, navigate] = useLocation();
  // Until the first change it follows the plan, since the first reply can be an old one from the cache.
  const [edited, setTasks] = useState<ReturnType<typeof sketchOf>>();
  const tasks = edited ?? sketchOf(groupsOf(plan.tasks));
  const save = useAction(
    async (client) => {
      await client.revisePlan({ id, body: { groups: groupsFrom(tasks) } });
      navigate(planPath(id), { replace: true });
    },
    { inline: true },
  );
  return (
    <Form className="gap-6" onSubmit={() => save.mutate()}>
      {progress.done > 0 && (
        <Notice>
          A task that is done runs again only if you change its name, what it is to do or its proof.
        </Notice>
      )}
      <TaskEditor tasks={tasks} onChange={setTasks} />
      <Problem error={save.error} />
      <div className="flex justify-end gap-2">
        <Link href={planPath(id)} className={buttonClass()}>
          Cancel
        </Link>
        <Button type="submit" look="primary" busy={save.isPending} disabled={tasks.length === 0}>
          {plan.hold || status === 'stopped' ? 'Save' : 'Save and run'}
        </Button>
      </div>
    </Form>
  );
}

export default function EditPlan() {
  const { id = '' } = useParams();
  const read = useRead('getPlan', { id });
  return (
    <>
      <Header title={`Edit: ${read.data?.goal ?? 'plan'}`} />
      <Page className="max-w-3xl">
        <Loaded read={read}>{(plan) => <Revision key={id} plan={plan} />}</Loaded>
      </Page>
    </>
  );
}
