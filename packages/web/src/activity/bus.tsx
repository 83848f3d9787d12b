import { BusKind, type BusMessage } from '@otterbot/shared';
import { MessagesSquare, X } from 'lucide-react';
import { memo, useState } from 'react';
import { Link } from 'wouter';
import { useBotLookup, usePages, useRun } from '../app/hooks.ts';
import { busPath, runPath } from '../app/paths.ts';
import { Header } from '../shell/header.tsx';
import { Button } from '../ui/button.tsx';
import { ExactText } from '../ui/exact-text.tsx';
import { capitalise, excerpt } from '../ui/format.ts';
import { More, Page, Rows } from '../ui/layout.tsx';
import { Otter } from '../ui/otter.tsx';
import { Badge, Empty, Loaded, type Tone } from '../ui/status.tsx';
import { Ago } from '../ui/time.tsx';
import { FilterBar, FilterSelect, useFilter } from './filter.tsx';

const TONES: Partial<Record<BusKind, Tone>> = {
  request: 'accent',
  broadcast: 'accent',
  spawn: 'accent',
  response: 'good',
  report: 'good',
  error: 'danger',
};

function Whereabouts({ message: { runId, rootRunId } }: { message: BusMessage }) {
  const run = useRun(runId);
  return (
    <p className="flex flex-wrap gap-x-4 pb-3 pl-14 text-accent text-sm underline">
      {run && <Link href={runPath(run)}>Open the sender’s conversation</Link>}
      <Link href={busPath(rootRunId)}>Show this request only</Link>
    </p>
  );
}

const MessageRow = memo(({ message }: { message: BusMessage }) => {
  const { kind, from, to, text, createdAt } = message;
  const [open, setOpen] = useState(false);
  const botOf = useBotLookup();
  // A tool's line may be a command, where every mark counts.
  const brief = kind === 'tool' ? text.slice(0, 300) : excerpt(text);
  const sender = from ? botOf(from) : undefined;
  return (
    <li>
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className="flex w-full select-text gap-3 px-4 py-2.5 text-left -outline-offset-2 hover:bg-page"
      >
        <Otter look={sender?.avatar} className={sender ? 'size-7' : 'size-7 grayscale'} />
        <span className="min-w-0 flex-1 text-sm">
          <span className="flex items-center gap-2">
            <span className="truncate font-medium">
              {sender?.name ?? 'A plan'}
              {to && to !== from && ` → ${botOf(to).name}`}
            </span>
            <Badge tone={TONES[kind]}>{capitalise(kind)}</Badge>
            <span className="ml-auto text-muted text-xs">
              <Ago at={createdAt} />
            </span>
          </span>
          <span className={`wrap-anywhere ${open ? 'block whitespace-pre-wrap' : 'line-clamp-2 text-muted'}`}>
            <ExactText text={open ? text : brief} />
          </span>
        </span>
      </button>
      {open && <Whereabouts message={message} />}
    </li>
  );
});

export default function Bus() {
  const [{ agentId, rootRunId, ...given }, setFilter] = useFilter();
  const kind = BusKind.safeParse(given.kind).data;
  const pages = usePages('listBus', { query: { agentId, rootRunId, kind, limit: 40 } });
  return (
    <>
      <Header title="Activity" />
      <div className="border-b px-4 py-3">
        <FilterBar>
          <FilterSelect field="kind" label="Kind">
            <option value="">All kinds</option>
            {BusKind.options.map((each) => (
              <option key={each} value={each}>
                {capitalise(each)}
              </option>
            ))}
          </FilterSelect>
          {rootRunId && (
            <Button title="Show all requests" className="h-9" onClick={() => setFilter('rootRunId', '')}>
              One request <X />
            </Button>
          )}
        </FilterBar>
      </div>
      <Page className="gap-3">
        <Loaded read={pages}>
          {(messages) =>
            messages.length > 0 ? (
              <Rows>
                {messages.map((message) => (
                  <MessageRow key={message.id} message={message} />
                ))}
              </Rows>
            ) : (
              <Empty
                icon={MessagesSquare}
                title={agentId || rootRunId || kind ? 'Nothing matches these filters' : 'No messages yet'}
              >
                What bots ask, tell and report to each other shows here as it happens.
              </Empty>
            )
          }
        </Loaded>
        <More pages={pages} />
      </Page>
    </>
  );
}
