import type { AgentSummary } from '@otterbot/shared';
import { MessageCircle } from 'lucide-react';
import { useState } from 'react';
import { useRead } from '../app/hooks.ts';
import { Composer } from '../chat/composer.tsx';
import { Conversation } from '../chat/conversation.tsx';
import { Empty, Loaded } from '../ui/status.tsx';

/** The bot's latest conversation. Once shown it stays, though another may become the latest. */
export function SideChat({ bot }: { bot: AgentSummary }) {
  const conversations = useRead('listConversations', { id: bot.id, query: { limit: 1 } });
  const [shown, setShown] = useState<string>();
  const latest = conversations.isFetchedAfterMount ? conversations.data?.items[0]?.id : undefined;
  if (!shown && latest) setShown(latest);
  if (shown) return <Conversation key={shown} bot={bot} conversationId={shown} listButton={null} />;
  return (
    <Loaded read={conversations}>
      {() => (
        <>
          <Empty icon={MessageCircle} title={`Give ${bot.name} a task`}>
            Then watch it work, and take over when you need to.
          </Empty>
          <Composer bot={bot} onSent={({ conversationId }) => setShown(conversationId)} />
        </>
      )}
    </Loaded>
  );
}
