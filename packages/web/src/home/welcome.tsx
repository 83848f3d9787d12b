import { Link } from 'wouter';
import { useRead, useRuns } from '../app/hooks.ts';
import { currentPath } from '../app/paths.ts';
import { byUrgency } from '../roster/bot-state.tsx';
import { plural } from '../ui/format.ts';
import { Otter } from '../ui/otter.tsx';
import { River } from '../ui/river.tsx';
import { formatCost, totalOf } from '../usage/totals.ts';

const MOST_OTTERS = 5;

function CostToday() {
  const usage = useRead('getUsage', { query: { days: 1 } }).data;
  if (!usage) return null;
  return (
    <Link href="/usage" className="hover:underline">
      <strong className="font-semibold text-ink">{formatCost(totalOf(usage.items))}</strong> spent today
    </Link>
  );
}

/** The day at a glance, above the team. Each otter leads to its chat. */
export function Welcome({ needs, running }: { needs: number; running: number }) {
  const bots = useRead('listAgents').data?.items ?? [];
  const active = useRuns('active').data?.items ?? [];
  const headline = needs > 0 ? `${plural(needs, 'thing needs', 'things need')} you` : 'All clear';
  return (
    <div className="relative overflow-hidden rounded-2xl border bg-accent-soft">
      <div className="px-5 pt-4 sm:px-6 sm:pt-5 lg:pb-11">
        <p className="font-semibold text-xl">{headline}</p>
        <p className="flex min-h-5.5 flex-wrap gap-x-4 text-muted">
          <span>
            <strong className="font-semibold text-ink">{running}</strong> running
          </span>
          <CostToday />
        </p>
      </div>
      <River className="pointer-events-none justify-end px-4 lg:absolute lg:inset-x-0 lg:bottom-0">
        {byUrgency(bots)
          .slice(0, MOST_OTTERS)
          .map((bot) => (
            <Link
              key={bot.id}
              href={currentPath(bot.id, active)}
              aria-label={`Talk to ${bot.name}`}
              title={`Talk to ${bot.name}`}
              className="pointer-events-auto rounded-xl transition-transform odd:-rotate-3 even:rotate-3 hover:-translate-y-1"
            >
              <Otter look={bot.avatar} swimming className="size-14 xl:size-18" />
            </Link>
          ))}
      </River>
    </div>
  );
}
