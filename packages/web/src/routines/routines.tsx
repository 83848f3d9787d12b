import type { Routine } from '@otterbot/shared';
import { CalendarClock, Plus } from 'lucide-react';
import { Link } from 'wouter';
import { useBotLookup, usePages } from '../app/hooks.ts';
import { Header } from '../shell/header.tsx';
import { buttonClass } from '../ui/button.tsx';
import { More, Page, Row, Rows, Section } from '../ui/layout.tsx';
import { Otter } from '../ui/otter.tsx';
import { Badge, Empty, Loaded, Status } from '../ui/status.tsx';
import { WeekAhead } from './week.tsx';
import { describeTrigger, formatMoment, routinePath, STATUS_LOOKS } from './words.ts';

function RoutineRow({ routine }: { routine: Routine }) {
  const { id, name, paused, problem, nextAt, timezone, trigger, lastStatus } = routine;
  const bot = useBotLookup()(routine.agentId);
  const next = trigger.kind === 'schedule' && nextAt && `next ${formatMoment(timezone, nextAt)}`;
  return (
    <Row
      href={routinePath(id)}
      lead={<Otter look={bot.avatar} />}
      title={name}
      detail={[bot.name, describeTrigger(routine), next].filter(Boolean).join(' · ')}
    >
      {paused && <Badge tone={problem ? 'danger' : 'neutral'}>Paused</Badge>}
      {lastStatus && <Status {...STATUS_LOOKS[lastStatus]} />}
    </Row>
  );
}

export default function Routines() {
  const pages = usePages('listRoutines', { query: { limit: 50 } });
  const add = (
    <Link href="/routines/new" className={buttonClass('primary')}>
      <Plus />
      New routine
    </Link>
  );
  return (
    <>
      <Header title="Routines">{pages.data?.length !== 0 && add}</Header>
      <Page className="max-w-5xl">
        <Loaded read={pages}>
          {(routines) =>
            routines.length === 0 ? (
              <Empty icon={CalendarClock} title="No routines yet" action={add}>
                A routine gives a bot the same job on a schedule, or whenever a page, a file or a mailbox
                changes. You can also ask a bot to set one up.
              </Empty>
            ) : (
              <>
                <WeekAhead />
                <Section title="All routines">
                  <Rows>
                    {routines.map((routine) => (
                      <RoutineRow key={routine.id} routine={routine} />
                    ))}
                  </Rows>
                  <More pages={pages} />
                </Section>
              </>
            )
          }
        </Loaded>
      </Page>
    </>
  );
}
