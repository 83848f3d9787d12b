import type { AuditEntry, AuditFilter, AuditKind, Outcome } from '@otterbot/shared';
import { useVirtualizer } from '@tanstack/react-virtual';
import { Activity } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef } from 'react';
import { useBotLookup } from '../app/hooks.ts';
import { CALL_STATES } from '../chat/tool-rows/states.ts';
import { ExactText } from '../ui/exact-text.tsx';
import { capitalise } from '../ui/format.ts';
import { Otter } from '../ui/otter.tsx';
import { Badge, Empty, Loaded, type Tone } from '../ui/status.tsx';
import { useFeed } from './use-feed.ts';

const ROW_PX = 52;
const LOAD_AHEAD_ROWS = 30;

const TONES: Partial<Record<AuditKind, Tone>> = {
  call: 'accent',
  refusal: 'danger',
  card: 'warn',
  decision: 'good',
};
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium' });
const DAY = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric' });

interface RowsProps {
  entries: AuditEntry[];
  onNearEnd?(): void;
  onOpen(entry: AuditEntry): void;
}

function VirtualRows({ entries, onNearEnd, onOpen }: RowsProps) {
  const botOf = useBotLookup();
  const view = useRef<HTMLDivElement>(null);
  const virtual = useVirtualizer({
    count: entries.length,
    getScrollElement: () => view.current,
    estimateSize: () => ROW_PX,
    overscan: 8,
  });
  const rows = virtual.getVirtualItems();
  const nearEnd = (rows.at(-1)?.index ?? 0) + LOAD_AHEAD_ROWS >= entries.length;
  useEffect(() => {
    if (nearEnd) onNearEnd?.();
  }, [nearEnd, onNearEnd]);

  // New entries come in at the top. A reader who has scrolled down stays on the same rows.
  const newest = useRef(entries[0]?.seq);
  useLayoutEffect(() => {
    const added = entries.findIndex(({ seq }) => seq === newest.current);
    newest.current = entries[0]?.seq;
    if (added > 0 && view.current?.scrollTop) view.current.scrollTop += added * ROW_PX;
  }, [entries]);

  return (
    <div ref={view} className="min-h-0 flex-1 overflow-y-auto [overflow-anchor:none]">
      <ol aria-label="Activity" className="relative" style={{ height: virtual.getTotalSize() }}>
        {rows.map(({ index, start }) => {
          const entry = entries[index] as AuditEntry;
          const bot = entry.agentId ? botOf(entry.agentId) : undefined;
          const outcome = entry.kind === 'outcome' ? CALL_STATES[entry.summary as Outcome] : undefined;
          // A screenshot's summary is its hash, which the dialog has.
          const said = entry.kind === 'screenshot' ? 'Kept a picture of the screen' : entry.summary;
          const at = new Date(entry.at);
          return (
            <li
              key={entry.seq}
              className="absolute inset-x-0 border-b"
              style={{ top: start, height: ROW_PX }}
            >
              <button
                type="button"
                className="flex size-full items-center gap-3 px-4 text-left -outline-offset-2 hover:bg-wash"
                onClick={() => onOpen(entry)}
              >
                <Otter look={bot?.avatar} className={bot ? 'size-7' : 'size-7 grayscale'} />
                <span className="min-w-0 flex-1">
                  <span className="block truncate text-sm">
                    <ExactText text={outcome?.label ?? said} />
                  </span>
                  <span className="block truncate text-muted text-xs">
                    {bot?.name ?? 'OtterBot'}
                    {entry.tool && ` · ${entry.tool}`}
                  </span>
                </span>
                <Badge tone={outcome?.tone ?? TONES[entry.kind]}>{capitalise(entry.kind)}</Badge>
                <time
                  dateTime={entry.at}
                  className="shrink-0 text-right text-muted text-xs tabular-nums sm:w-32"
                >
                  <span className="max-sm:block">{DAY.format(at)}</span> {TIME.format(at)}
                </time>
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

export function Feed({ filter, onOpen }: { filter: AuditFilter; onOpen(entry: AuditEntry): void }) {
  const feed = useFeed(filter);
  const loadMore = feed.hasNextPage && !feed.isFetching && !feed.error ? feed.fetchNextPage : undefined;
  const filtered = Object.values(filter).some(Boolean);
  return (
    <Loaded read={feed}>
      {(entries) =>
        entries.length > 0 ? (
          <VirtualRows entries={entries} onNearEnd={loadMore} onOpen={onOpen} />
        ) : (
          <Empty
            icon={Activity}
            title={filtered ? 'Nothing matches these filters' : 'Nothing has happened yet'}
          >
            Every tool call, card, decision and change is recorded here as it happens.
          </Empty>
        )
      }
    </Loaded>
  );
}
