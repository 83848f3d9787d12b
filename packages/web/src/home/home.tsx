import type { Run } from '@otterbot/shared';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useAction, useBotLookup, usePendingCards, useRead, useRuns } from '../app/hooks.ts';
import { botPath, runPath } from '../app/paths.ts';
import { CardList, useCardsSeen } from '../cards/card-list.tsx';
import { RetryButton } from '../chat/run-status.tsx';
import { BotState } from '../roster/bot-state.tsx';
import { Header } from '../shell/header.tsx';
import { Button, buttonClass, IconButton } from '../ui/button.tsx';
import { formatCount } from '../ui/format.ts';
import { Page, Row, Rows, Section, Stat } from '../ui/layout.tsx';
import { Otter } from '../ui/otter.tsx';
import { Badge, Loaded } from '../ui/status.tsx';
import { Ago } from '../ui/time.tsx';
import { formatCost, totalOf } from '../usage/totals.ts';

const MOST_CARDS = 5;

function RunRow({ run, children }: { run: Run; children?: ReactNode }) {
  const bot = useBotLookup()(run.agentId);
  const said = run.error ?? run.note ?? run.output?.slice(0, 300).replace(/[*#`|]/g, '');
  const detail = (
    <>
      <span className="line-clamp-2">{said}</span>
      <span className="text-xs">
        {bot.name} · <Ago at={run.finishedAt ?? run.createdAt} />
      </span>
    </>
  );
  return (
    <Row
      lead={<Otter look={bot.avatar} />}
      title={run.request || 'Attachments'}
      detail={detail}
      href={runPath(run)}
    >
      {children}
    </Row>
  );
}

function CostToday() {
  const usage = useRead('getUsage', { query: { days: 1 } }).data;
  const total = usage && totalOf(usage.items);
  return (
    <Link href="/usage" className="rounded-xl max-sm:col-span-2">
      <Stat
        label="Cost today"
        value={total ? formatCost(total) : '–'}
        detail={total && `${formatCount(total.tokens)} tokens`}
      />
    </Link>
  );
}

function Overview({ active, unseen }: { active: Run[]; unseen: Run[] }) {
  const pending = usePendingCards().data?.items;
  const cards = useCardsSeen(pending);
  const broken = useRead('listAgents').data?.items.filter(({ state }) => state === 'broken') ?? [];
  const failed = unseen.filter(({ status }) => status === 'failed');
  const finished = unseen.filter(({ status }) => status !== 'failed');
  const waiting = active.filter(({ status }) => status === 'waiting').length;
  const markSeen = useAction((client, runs: Run[]) =>
    client.markRunsSeen({ body: { ids: runs.map(({ id }) => id) } }),
  );
  const stop = useAction((client, id: string) => client.stopRun({ id }));
  const needs = (pending?.length ?? 0) + failed.length + broken.length;
  const troubles = [
    ...broken.map((bot) => (
      <Row
        key={bot.id}
        lead={<Otter />}
        title={bot.name}
        detail={bot.problem}
        href={botPath(bot.id, 'studio')}
      >
        <BotState state="broken" />
      </Row>
    )),
    ...failed.map((run) => (
      <RunRow key={run.id} run={run}>
        <Badge tone="danger">Failed</Badge>
        {run.kind === 'chat' && <RetryButton run={run} />}
        <IconButton label="Dismiss" icon={Check} onClick={() => markSeen.mutate([run])} />
      </RunRow>
    )),
  ];
  const allCards = cards.length > MOST_CARDS && (
    <Link href="/inbox" className={buttonClass('quiet')}>
      All cards
    </Link>
  );
  const markAll = finished.length > 0 && (
    <Button look="quiet" icon={Check} onClick={() => markSeen.mutate(finished)}>
      Mark all seen
    </Button>
  );
  return (
    <>
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
        <Stat label="Needs you" value={needs} detail={needs > 0 ? 'Cards and failures' : 'All clear'} />
        <Stat label="Running" value={active.length - waiting} detail={`${waiting} waiting`} />
        <CostToday />
      </div>
      <Section title="Needs you" action={allCards}>
        <CardList cards={cards.slice(0, MOST_CARDS)} pending={pending ?? []} />
        {(troubles.length > 0 || cards.length === 0) && <Rows empty="Nothing needs you.">{troubles}</Rows>}
      </Section>
      <Section title="Running">
        <Rows empty="Every bot is idle, which costs nothing.">
          {active.map((run) => (
            <RunRow key={run.id} run={run}>
              <BotState state={run.status === 'waiting' ? 'waiting' : 'working'} />
              <Button onClick={() => stop.mutate(run.id)}>Stop</Button>
            </RunRow>
          ))}
        </Rows>
      </Section>
      <Section title="Finished while you were away" action={markAll}>
        <Rows empty="You have seen everything.">
          {finished.map((run) => (
            <RunRow key={run.id} run={run}>
              {run.status === 'stopped' && <Badge>Stopped</Badge>}
            </RunRow>
          ))}
        </Rows>
      </Section>
    </>
  );
}

export function Home() {
  const active = useRuns('active');
  const unseen = useRuns('unseen');
  return (
    <>
      <Header title="Home" />
      <Page>
        <Loaded read={active}>
          {(running) => (
            <Loaded read={unseen}>
              {(ended) => <Overview active={running.items} unseen={ended.items} />}
            </Loaded>
          )}
        </Loaded>
      </Page>
    </>
  );
}
