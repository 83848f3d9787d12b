import type { AgentSummary, Run } from '@otterbot/shared';
import { Plus, SlidersHorizontal, Users } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { useLimited, useRead, useRuns } from '../app/hooks.ts';
import { botPath, chatPath, runPath } from '../app/paths.ts';
import { Header } from '../shell/header.tsx';
import { buttonClass } from '../ui/button.tsx';
import { SearchInput } from '../ui/form.tsx';
import { More, Page } from '../ui/layout.tsx';
import { Otter } from '../ui/otter.tsx';
import { Empty, Loaded } from '../ui/status.tsx';
import { BotState } from './bot-state.tsx';
import { ImportBot } from './import-bot.tsx';

const FILTER_FROM = 9;
const PAGE = 60;

function BotTile({ bot, run }: { bot: AgentSummary; run?: Run }) {
  const limited = useLimited();
  return (
    <li className="relative flex min-w-0 flex-col gap-3 rounded-xl border bg-surface p-4 pb-2 shadow-raised hover:border-edge">
      <div className="flex items-center gap-3">
        <Otter look={bot.avatar} className="size-12" />
        <div className="flex min-w-0 flex-col gap-0.5">
          <Link
            href={run ? runPath(run) : chatPath(bot.id)}
            className="truncate font-semibold text-read after:absolute after:inset-0"
          >
            {bot.name}
          </Link>
          <BotState state={bot.state} />
        </div>
      </div>
      <p className="wrap-anywhere line-clamp-3 flex-1 text-muted text-sm">
        {bot.problem ?? (run ? `“${run.request}”` : bot.role)}
      </p>
      <div className="flex items-center justify-between gap-2 border-t pt-2">
        <span className="truncate text-muted text-xs">{bot.model}</span>
        <Link
          href={botPath(bot.id, 'studio')}
          aria-label={`Open ${bot.name} in the Studio`}
          title="Studio"
          hidden={limited}
          className={buttonClass('quiet', '-mr-2 relative w-8 px-0')}
        >
          <SlidersHorizontal />
        </Link>
      </div>
    </li>
  );
}

function Tiles({ bots }: { bots: AgentSummary[] }) {
  const [filter, setFilter] = useState('');
  const [shown, setShown] = useState(PAGE);
  const runs = new Map(useRuns('active').data?.items.map((run) => [run.agentId, run]));
  const matches = bots
    .filter(({ name, role }) => `${name} ${role}`.toLowerCase().includes(filter.trim().toLowerCase()))
    .sort((a, b) => a.name.localeCompare(b.name));
  return (
    <>
      {bots.length >= FILTER_FROM && (
        <SearchInput
          aria-label="Find a bot"
          placeholder="Find a bot"
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
        />
      )}
      <ul aria-label="Bots" className="grid gap-3 sm:grid-cols-2 xl:grid-cols-3">
        {matches.slice(0, shown).map((bot) => (
          <BotTile key={bot.id} bot={bot} run={runs.get(bot.id)} />
        ))}
      </ul>
      {matches.length === 0 && <Empty icon={Users} title={filter ? 'No bot matches' : 'No bots yet'} />}
      <More pages={{ hasNextPage: matches.length > shown, fetchNextPage: () => setShown(shown + PAGE) }} />
    </>
  );
}

export default function Roster() {
  const bots = useRead('listAgents');
  const limited = useLimited();
  return (
    <>
      <Header title="Roster">
        {!limited && <ImportBot />}
        <Link href="/new-bot" hidden={limited} className={buttonClass('primary')}>
          <Plus /> New bot
        </Link>
      </Header>
      <Page className="max-w-5xl gap-4">
        <Loaded read={bots}>{({ items }) => <Tiles bots={items} />}</Loaded>
      </Page>
    </>
  );
}
