import type { AgentSummary, Transcript } from '@otterbot/shared';
import { createTranscriptStore } from '@otterbot/shared/transcript-store';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { useApp } from '../app/app.ts';
import { useAction } from '../app/hooks.ts';
import { FolderScope } from '../files/folder-scope.tsx';
import { TeamCards, WayUp } from '../plans/team-work.tsx';
import { Button } from '../ui/button.tsx';
import { Empty, Loaded } from '../ui/status.tsx';
import { Composer } from './composer.tsx';
import { NewConversationLink } from './conversation-list.tsx';
import { ConversationMenu } from './conversation-menu.tsx';
import { EntryList, UserMessage } from './entry-list.tsx';
import { Place } from './place.ts';
import { RunStatus } from './run-status.tsx';
import { Scroller } from './scroller.tsx';
import { useMarkSeen } from './use-mark-seen.ts';

function Messages(props: { transcript: Transcript; jumpKey: unknown; loadEarlier(): Promise<void> }) {
  const { messages, approvals, queued, draft, run, earlier } = props.transcript;
  const loading = useAction(props.loadEarlier);
  const loadEarlier = () => earlier && !loading.isPending && loading.mutate();
  const midRun = run?.status !== 'queued';
  return (
    <Scroller firstKey={messages[0]?.id} jumpKey={props.jumpKey} onNearStart={loadEarlier}>
      {earlier && (
        <Button look="quiet" className="self-center" busy={loading.isPending} onClick={loadEarlier}>
          Earlier messages
        </Button>
      )}
      <EntryList messages={messages} approvals={approvals} draft={draft} />
      {queued.map((message) => (
        <UserMessage
          key={message.id}
          message={message}
          note={midRun ? 'Joins at the next step' : undefined}
        />
      ))}
      {run && <TeamCards key={run.id} run={run} />}
      {run && <RunStatus run={run} streaming={Boolean(draft?.text || draft?.reasoning)} />}
    </Scroller>
  );
}

/** One conversation, for the life of the component: give it the conversation's id as its key. */
export function Conversation(props: { bot: AgentSummary; conversationId: string; listButton: ReactNode }) {
  const { bot, conversationId } = props;
  const { client, session } = useApp();
  const [place] = useState({ id: bot.id, conversationId });
  const [live] = useState(() => createTranscriptStore(client, bot.id, conversationId));
  const { data, error } = useStore(live.store);
  const [lastSent, setLastSent] = useState<unknown>();
  useMarkSeen(conversationId);
  useEffect(() => {
    void live.load();
    return session.follow(live);
  }, [live, session]);

  return (
    <Place value={place}>
      <div className="flex h-10 shrink-0 items-center gap-1 border-b px-2 lg:h-12 lg:pl-4">
        {props.listButton}
        <h2 className="min-w-0 flex-1 truncate font-medium text-muted text-sm">
          {data?.title ?? 'Conversation'}
        </h2>
        {data?.run && <WayUp run={data.run} />}
        <NewConversationLink agentId={bot.id} className="lg:hidden" />
        {data && !data.removed && <ConversationMenu conversation={data} />}
      </div>
      {data?.removed ? (
        <Empty icon={Trash2} title="This conversation was deleted" />
      ) : (
        <FolderScope agentId={bot.id} conversationId={conversationId}>
          <div className="flex min-h-0 flex-1 flex-col">
            <Loaded read={{ data, error, refetch: live.load }}>
              {(transcript) => (
                <Messages transcript={transcript} jumpKey={lastSent} loadEarlier={live.loadEarlier} />
              )}
            </Loaded>
          </div>
          <Composer bot={bot} conversationId={conversationId} run={data?.run} onSent={setLastSent} />
        </FolderScope>
      )}
    </Place>
  );
}
