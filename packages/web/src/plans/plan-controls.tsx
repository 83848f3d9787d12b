import type { Plan } from '@otterbot/shared';
import {
  BookmarkPlus,
  CircleStop,
  Ellipsis,
  FolderOpen,
  MessagesSquare,
  Pause,
  Pencil,
  Play,
  Trash2,
} from 'lucide-react';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { useAction, useRead } from '../app/hooks.ts';
import { botPath, busPath, planPath } from '../app/paths.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { ConfirmDialog } from '../ui/confirm.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Field, Input } from '../ui/form.tsx';
import { Menu } from '../ui/menu.tsx';
import { UndoButton } from '../undo/undo-button.tsx';
import { isUnderWay } from './states.ts';

function SaveAsTemplate({ plan, onClose }: { plan: Plan; onClose(): void }) {
  const [typed, setTyped] = useState(plan.goal.slice(0, 64));
  const name = typed.trim().toWellFormed();
  const isTaken = useRead('listPlanTemplates').data?.items.some((template) => template.name === name);
  const save = useAction((client) => client.putPlanTemplate({ name, body: { planId: plan.id } }), {
    inline: true,
    done: 'Template saved',
  });
  return (
    <FormDialog
      title="Save as a template"
      submit={isTaken ? 'Replace' : 'Save'}
      disabled={!name}
      action={save}
      onClose={onClose}
    >
      <Field label="Name" hint={isTaken && 'A template has this name, and will be replaced.'}>
        <Input maxLength={64} value={typed} onChange={({ target }) => setTyped(target.value)} />
      </Field>
    </FormDialog>
  );
}

export function PlanControls({ plan }: { plan: Plan }) {
  const { id, hold, status, finishedAt, tasks } = plan;
  const [, navigate] = useLocation();
  const [dialog, setDialog] = useState<'template' | 'delete'>();
  const close = () => setDialog(undefined);
  const pause = useAction((client) => client.pausePlan({ id }));
  const resume = useAction((client) => client.resumePlan({ id }));
  const stop = useAction((client) => client.stopPlan({ id }));
  const begun = tasks.find(({ conversationId }) => conversationId);
  // The folder is reached through a conversation that works in it.
  const filesPath =
    begun?.conversationId && `${botPath(begun.agentId, 'files')}?conversationId=${begun.conversationId}`;
  const items = [
    !tasks.some(isUnderWay) && {
      label: 'Edit the tasks',
      icon: Pencil,
      onSelect: () => navigate(`${planPath(id)}/edit`),
    },
    filesPath && { label: 'Open the folder', icon: FolderOpen, onSelect: () => navigate(filesPath) },
    {
      label: 'Messages between its bots',
      icon: MessagesSquare,
      onSelect: () => navigate(busPath(plan.rootRunId)),
    },
    { label: 'Save as a template', icon: BookmarkPlus, onSelect: () => setDialog('template') },
    finishedAt && { label: 'Delete', icon: Trash2, danger: true, onSelect: () => setDialog('delete') },
  ].flatMap((item) => item || []);
  return (
    <>
      {(hold || status === 'stopped') && (
        <Button look="primary" icon={Play} busy={resume.isPending} onClick={() => resume.mutate()}>
          {begun || finishedAt ? 'Resume' : 'Start'}
        </Button>
      )}
      {!hold && !finishedAt && (
        <Button icon={Pause} busy={pause.isPending} onClick={() => pause.mutate()}>
          <span className="max-sm:sr-only">Pause</span>
        </Button>
      )}
      {!finishedAt && (
        <Button icon={CircleStop} busy={stop.isPending} onClick={() => stop.mutate()}>
          <span className="max-sm:sr-only">Stop</span>
        </Button>
      )}
      {finishedAt && <UndoButton what="plan" id={id} />}
      <Menu trigger={<IconButton label="Plan options" icon={Ellipsis} />} items={items} />
      {dialog === 'template' && <SaveAsTemplate plan={plan} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          verb="Delete"
          what="the plan"
          act={(client) => client.deletePlan({ id }).then(() => navigate('/plans'))}
          onClose={close}
        >
          Its timeline will be gone for good. Its files, its bots' conversations and the audit log stay.
        </ConfirmDialog>
      )}
    </>
  );
}
