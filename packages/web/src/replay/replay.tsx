import type { ReplayStep } from '@otterbot/shared';
import { ChevronLeft, ChevronRight, Film } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import { usePages } from '../app/hooks.ts';
import { botPath, runActivityPath } from '../app/paths.ts';
import type { BotViewProps } from '../bot/view-props.ts';
import { IconButton } from '../ui/button.tsx';
import { cn } from '../ui/cn.ts';
import { ExactText } from '../ui/exact-text.tsx';
import { More, Page } from '../ui/layout.tsx';
import { Badge, Empty, Loaded, Loading } from '../ui/status.tsx';
import { Screenshot } from './screenshot.tsx';

const timeOf = ({ at }: ReplayStep) => new Date(at).toLocaleTimeString();

/** `steps` are newest first. With none chosen, it follows the newest. */
function Player({ steps, linked, more }: { steps: ReplayStep[]; linked: number; more: React.ReactNode }) {
  const [chosen, setChosen] = useState(linked);
  const behind = Math.max(
    0,
    steps.findIndex(({ seq }) => seq === chosen),
  );
  const step = steps[behind] as ReplayStep;
  const position = steps.length - behind;
  const go = (to: number) => setChosen(steps[steps.length - to]?.seq ?? step.seq);
  return (
    <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_17rem]">
      <section aria-label="Step" className="flex min-w-0 flex-col gap-3">
        <Screenshot step={step} />
        <div className="flex items-center gap-2">
          <IconButton
            label="Previous step"
            icon={ChevronLeft}
            disabled={position === 1}
            onClick={() => go(position - 1)}
          />
          <input
            type="range"
            aria-label="Step number"
            min={1}
            max={steps.length}
            value={position}
            onChange={({ target }) => go(Number(target.value))}
            className="min-w-0 flex-1 accent-accent"
          />
          <IconButton
            label="Next step"
            icon={ChevronRight}
            disabled={behind === 0}
            onClick={() => go(position + 1)}
          />
          <span className="shrink-0 text-muted text-sm tabular-nums">{`${position} of ${steps.length}`}</span>
        </div>
        <div aria-live="polite">
          <h2 className="wrap-anywhere font-medium">
            <ExactText text={step.summary} /> {step.failed && <Badge tone="warn">Not done</Badge>}
          </h2>
          <p className="wrap-anywhere font-mono text-muted text-xs">{step.url}</p>
          <p className="mt-1 text-muted text-sm">
            {new Date(step.at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' })} ·{' '}
            <Link href={runActivityPath(step.runId)} className="text-accent underline">
              This run in the audit log
            </Link>
          </p>
        </div>
      </section>
      <div className="max-h-[70dvh] min-w-0 overflow-y-auto">
        <ol aria-label="Steps, newest first">
          {steps.map((each) => (
            <li key={each.seq}>
              <button
                type="button"
                aria-current={each === step ? 'step' : undefined}
                onClick={() => setChosen(each.seq)}
                className={cn(
                  'flex w-full items-baseline gap-2 rounded-md px-2 py-1.5 text-left text-sm',
                  each === step ? 'bg-accent-soft font-medium' : 'hover:bg-wash',
                )}
              >
                <span className="min-w-0 flex-1 truncate">{each.summary}</span>
                <span className="shrink-0 text-xs tabular-nums">{timeOf(each)}</span>
              </button>
            </li>
          ))}
        </ol>
        {more}
      </div>
    </div>
  );
}

export default function Replay({ bot, item: conversationId }: BotViewProps) {
  const pages = usePages('listReplaySteps', { id: bot.id, query: { conversationId, limit: 200 } });
  // A link can name a step that is several pages back.
  const linked = Number(useSearchParams()[0].get('step'));
  const { data, hasNextPage, error, isFetching, fetchNextPage } = pages;
  const isSeeking = linked > 0 && hasNextPage && !error && linked < (data?.at(-1)?.seq ?? 0);
  useEffect(() => {
    if (isSeeking && !isFetching) void fetchNextPage();
  });
  if (isSeeking) return <Loading />;
  return (
    <Page className="max-w-6xl">
      {conversationId && (
        <Link href={botPath(bot.id, 'replay')} className="w-fit text-accent text-sm underline">
          Show every conversation
        </Link>
      )}
      <Loaded read={pages}>
        {(steps) =>
          steps.length > 0 ? (
            <Player steps={steps} linked={linked} more={<More pages={pages} />} />
          ) : (
            <Empty icon={Film} title="Nothing to replay">
              Each step that {bot.name} takes in the browser or on the desktop is kept here for 30 days, with
              a screenshot.
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
