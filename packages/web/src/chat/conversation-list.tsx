import { stateWith } from '@otterbot/shared';
import { SquarePen } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { usePages, useRequests, useRuns } from '../app/hooks.ts';
import { chatPath } from '../app/paths.ts';
import { BotState } from '../roster/bot-state.tsx';
import { buttonClass } from '../ui/button.tsx';
import { cn } from '../ui/cn.ts';
import { SearchInput } from '../ui/form.tsx';
import { More } from '../ui/layout.tsx';
import { Loaded } from '../ui/status.tsx';
import { Ago } from '../ui/time.tsx';

interface ListProps {
  agentId: string;
  current?: string;
  onLeave?(): void;
}

export function NewConversationLink({ agentId, onLeave, className }: ListProps & { className?: string }) {
  return (
    <Link
      href={chatPath(agentId)}
      aria-label="New conversation"
      title="New conversation"
      onClick={onLeave}
      className={buttonClass('quiet', cn('w-8 px-0 pointer-coarse:w-10', className))}
    >
      <SquarePen />
    </Link>
  );
}

export function ConversationList({ agentId, current, onLeave }: ListProps) {
  const [search, setSearch] = useState('');
  const q = search.trim() || undefined;
  const pages = usePages(
    'listConversations',
    { id: agentId, query: { q, limit: 50 } },
    { keepPrevious: true },
  );
  const active = new Map(useRequests().data?.items.map((run) => [run.conversationId, stateWith([run])]));
  const unseen = new Set(useRuns('unseen').data?.items.map((run) => run.conversationId));
  return (
    <nav aria-label="Conversations" className="flex min-h-0 w-full flex-1 flex-col">
      <div className="flex items-center gap-1 p-2">
        <SearchInput
          aria-label="Search conversations"
          placeholder="Search"
          className="h-8 border-line shadow-none"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <NewConversationLink agentId={agentId} onLeave={onLeave} />
      </div>
      <div className="flex flex-1 flex-col gap-0.5 overflow-y-auto px-2 pb-2">
        <Loaded read={pages}>
          {(conversations) =>
            conversations.length === 0 ? (
              <p className="p-2.5 text-muted text-sm">{q ? 'Nothing matches.' : 'No conversations yet.'}</p>
            ) : (
              conversations.map(({ id, title, updatedAt }) => (
                <Link
                  key={id}
                  href={chatPath(agentId, id)}
                  onClick={onLeave}
                  aria-current={id === current && 'page'}
                  className="rounded-lg px-2.5 py-1.5 -outline-offset-2 hover:bg-wash aria-[current=page]:bg-wash"
                >
                  <span className="block truncate font-medium text-sm">{title}</span>
                  <span className="flex items-center justify-between text-muted text-xs">
                    <Ago at={updatedAt} />
                    {active.has(id) ? (
                      <BotState state={active.get(id) ?? 'working'} />
                    ) : (
                      unseen.has(id) && id !== current && <span className="font-medium text-accent">New</span>
                    )}
                  </span>
                </Link>
              ))
            )
          }
        </Loaded>
        <More pages={pages} />
      </div>
    </nav>
  );
}
