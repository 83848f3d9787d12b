import { isUnderWay, type Routine } from '@otterbot/shared';
import { Drama, Ellipsis, Pause, Pencil, Play, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useLocation, useParams } from 'wouter';
import { useAction, useBotLookup, useRead } from '../app/hooks.ts';
import { ServiceOffer } from '../service/service.tsx';
import { Header } from '../shell/header.tsx';
import { Button, CopyButton, IconButton } from '../ui/button.tsx';
import { ConfirmDialog } from '../ui/confirm.tsx';
import { Page, Row, Rows } from '../ui/layout.tsx';
import { Menu } from '../ui/menu.tsx';
import { Otter } from '../ui/otter.tsx';
import { Loaded, Notice } from '../ui/status.tsx';
import { Charts } from './charts.tsx';
import { History } from './history.tsx';
import { describeTrigger, formatMoment, routinePath } from './words.ts';

function Controls({ routine: { id, name, paused, lastStatus } }: { routine: Routine }) {
  const [, navigate] = useLocation();
  const [isDeleting, setDeleting] = useState(false);
  const run = useAction((client, rehearse: boolean) => client.runRoutine({ id, body: { rehearse } }));
  const toggle = useAction((client) => client.updateRoutine({ id, body: { paused: !paused } }));
  const isBusy =
    run.isPending ||
    (lastStatus !== undefined && lastStatus !== 'queued' && isUnderWay({ status: lastStatus }));
  const items = [
    { label: 'Edit', icon: Pencil, onSelect: () => navigate(`${routinePath(id)}/edit`) },
    { label: 'Delete', icon: Trash2, danger: true, onSelect: () => setDeleting(true) },
  ];
  return (
    <div className="flex flex-wrap gap-2">
      <Button look="primary" icon={Play} disabled={isBusy} onClick={() => run.mutate(false)}>
        Run now
      </Button>
      <Button icon={Drama} disabled={isBusy} onClick={() => run.mutate(true)}>
        Rehearse
      </Button>
      <Button icon={paused ? Play : Pause} busy={toggle.isPending} onClick={() => toggle.mutate()}>
        {paused ? 'Resume' : 'Pause'}
      </Button>
      <Menu trigger={<IconButton label="More" icon={Ellipsis} className="ml-auto" />} items={items} />
      {isDeleting && (
        <ConfirmDialog
          verb="Delete"
          what="this routine"
          act={(client) => client.deleteRoutine({ id }).then(() => navigate('/routines'))}
          onClose={() => setDeleting(false)}
        >
          “{name}” goes, with its history and numbers. A run under way is stopped.
        </ConfirmDialog>
      )}
    </div>
  );
}

function Summary({ routine }: { routine: Routine }) {
  const { id, prompt, template, trigger, schedule, nextAt, timezone, paused, problem } = routine;
  const bot = useBotLookup()(routine.agentId);
  const hook = `${location.origin}/api/hooks/${id}`;
  const next = nextAt
    ? `Next: ${formatMoment(timezone, nextAt)} (${timezone})`
    : paused
      ? 'Paused'
      : 'No more times are due';
  return (
    <div className="flex flex-col gap-3">
      <Controls routine={routine} />
      {problem && <Notice tone="danger">{paused ? problem : `The last check failed. ${problem}`}</Notice>}
      <Rows>
        <Row
          lead={<Otter look={bot.avatar} />}
          title={bot.name}
          detail={
            <p className="line-clamp-6 whitespace-pre-wrap">
              {prompt ?? `Runs the plan template “${template}”`}
            </p>
          }
        />
        {trigger.kind === 'webhook' ? (
          <Row title={describeTrigger(routine)} detail={`POST ${hook}`}>
            <CopyButton text={hook} label="Copy the address" />
          </Row>
        ) : (
          <Row
            title={describeTrigger(routine)}
            detail={trigger.kind === 'schedule' ? next : `Checked ${schedule} · ${next}`}
          />
        )}
      </Rows>
    </div>
  );
}

export default function RoutineScreen() {
  const { id = '' } = useParams();
  const read = useRead('getRoutine', { id });
  return (
    <>
      <Header title={read.data?.name ?? 'Routine'} />
      <Page>
        <Loaded read={read}>
          {(routine) => (
            <>
              <Summary routine={routine} />
              <ServiceOffer />
              <Charts routine={routine} />
              <History routine={routine} />
            </>
          )}
        </Loaded>
      </Page>
    </>
  );
}
