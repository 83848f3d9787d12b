import { SearchX } from 'lucide-react';
import { Link, useParams } from 'wouter';
import { useAllowed, useRead } from '../app/hooks.ts';
import { botPath } from '../app/paths.ts';
import { Header } from '../shell/header.tsx';
import { buttonClass } from '../ui/button.tsx';
import { Tabs } from '../ui/layout.tsx';
import { Otter } from '../ui/otter.tsx';
import { Empty, Loaded, Notice } from '../ui/status.tsx';
import { BOT_VIEWS } from './views.ts';

export default function Bot() {
  const { agentId, view, item } = useParams();
  const bots = useRead('listAgents');
  const bot = bots.data?.items.find(({ id }) => id === agentId);
  const views = useAllowed(BOT_VIEWS);
  const current = views.find(({ id }) => id === view) ?? BOT_VIEWS[0];
  if (!bot) {
    const toRoster = (
      <Link href="/bots" className={buttonClass()}>
        See the roster
      </Link>
    );
    return (
      <>
        <Header title="Bot" />
        <Loaded read={bots}>
          {() => <Empty icon={SearchX} title={`There is no bot “${agentId}”`} action={toRoster} />}
        </Loaded>
      </>
    );
  }
  return (
    <>
      <Header title={bot.name} lead={<Otter look={bot.avatar} className="size-7" />}>
        {views.length > 1 && (
          <Tabs
            label="Bot"
            className="max-w-full max-lg:w-full max-lg:pb-1.5 max-sm:[&_svg]:hidden"
            tabs={views.map(({ id, label, icon }) => ({
              label,
              icon,
              href: botPath(bot.id, id),
              current: id === current.id,
            }))}
          />
        )}
      </Header>
      {bot.problem && (
        <div className="border-b p-3">
          <Notice tone="danger">{bot.problem}</Notice>
        </div>
      )}
      <current.component key={bot.id} bot={bot} item={item} />
    </>
  );
}
