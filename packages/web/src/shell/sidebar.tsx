import { Plus, Search } from 'lucide-react';
import { Link, useLocation } from 'wouter';
import { useLimited, useRead, useRuns } from '../app/hooks.ts';
import { botPath, currentPath } from '../app/paths.ts';
import { BotState, byUrgency } from '../roster/bot-state.tsx';
import { Button, buttonClass } from '../ui/button.tsx';
import { Key, navLinkClass } from '../ui/layout.tsx';
import { Otter } from '../ui/otter.tsx';
import { PALETTE_KEYS } from './palette-keys.ts';
import { useLinks } from './screens.ts';

const MOST_BOTS = 30;

export function Sidebar({ onSearch, onLeave }: { onSearch(): void; onLeave?(): void }) {
  const [location] = useLocation();
  const limited = useLimited();
  const bots = useRead('listAgents').data?.items ?? [];
  const active = useRuns('active').data?.items;
  const shownBots = byUrgency(bots)
    .slice(0, MOST_BOTS)
    .sort((a, b) => a.name.localeCompare(b.name));
  const linkTo = (href: string, current: boolean, className?: string) => ({
    href,
    onClick: onLeave,
    'aria-current': current && ('page' as const),
    className: navLinkClass(current, className),
  });
  return (
    <nav
      aria-label="Main"
      className="flex min-h-0 w-full flex-1 flex-col gap-0.5 overflow-y-auto bg-bank p-3"
    >
      <div className="flex h-11 shrink-0 items-center gap-2 px-1.5 font-semibold text-lg tracking-tight">
        <Otter className="size-7" /> OtterBot
      </div>
      <Button icon={Search} className="my-2 justify-start border-line px-2.5 text-muted" onClick={onSearch}>
        <span className="mr-auto font-normal">Go to…</span>
        <Key>{PALETTE_KEYS}</Key>
      </Button>
      {useLinks()
        .filter((link) => !link.paletteOnly)
        .map(({ href, label, icon: Icon, badge: Badge }) => (
          <Link
            key={href}
            {...linkTo(href, location === href || (href !== '/bots' && location.startsWith(`${href}/`)))}
          >
            <Icon />
            <span className="mr-auto">{label}</span>
            {Badge && <Badge />}
          </Link>
        ))}
      <div className="mt-4 flex items-center justify-between pl-2.5 font-medium text-muted text-xs">
        Bots
        <Link
          href="/new-bot"
          hidden={limited}
          aria-label="New bot"
          title="New bot"
          onClick={onLeave}
          className={buttonClass('quiet', 'w-8 px-0')}
        >
          <Plus />
        </Link>
      </div>
      {shownBots.map((bot) => (
        <Link
          key={bot.id}
          {...linkTo(
            currentPath(bot.id, active),
            `${location}/`.startsWith(`${botPath(bot.id)}/`),
            'h-9 pl-1.5',
          )}
        >
          <Otter look={bot.avatar} className="size-6" />
          <span className="mr-auto truncate">{bot.name}</span>
          {bot.state !== 'idle' && <BotState state={bot.state} />}
        </Link>
      ))}
      {bots.length > MOST_BOTS && <Link {...linkTo('/bots', false)}>All {bots.length} bots</Link>}
    </nav>
  );
}
