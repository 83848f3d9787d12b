import { PanelLeft } from 'lucide-react';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { chatPath } from '../app/paths.ts';
import type { BotViewProps } from '../bot/view-props.ts';
import { IconButton } from '../ui/button.tsx';
import { Modal } from '../ui/dialog.tsx';
import { Otter } from '../ui/otter.tsx';
import { River } from '../ui/river.tsx';
import { Composer } from './composer.tsx';
import { Conversation } from './conversation.tsx';
import { ConversationList } from './conversation-list.tsx';
import { startersFor } from './starters.ts';

export default function Chat({ bot, item: conversationId }: BotViewProps) {
  const [, navigate] = useLocation();
  const [listOpen, setListOpen] = useState(false);
  const closeList = () => setListOpen(false);
  const listButton = (
    <IconButton
      label="Conversations"
      icon={PanelLeft}
      className="lg:hidden"
      onClick={() => setListOpen(true)}
    />
  );
  return (
    <div className="flex min-h-0 flex-1">
      <div className="hidden w-60 shrink-0 border-r lg:flex">
        <ConversationList agentId={bot.id} current={conversationId} />
      </div>
      {listOpen && (
        <Modal title="Conversations" shape="drawer" onClose={closeList}>
          <ConversationList agentId={bot.id} current={conversationId} onLeave={closeList} />
        </Modal>
      )}
      <div className="flex min-w-0 flex-1 flex-col">
        {conversationId ? (
          <Conversation
            key={conversationId}
            bot={bot}
            conversationId={conversationId}
            listButton={listButton}
          />
        ) : (
          <>
            <div className="flex h-12 shrink-0 items-center px-2">{listButton}</div>
            <div className="flex min-h-0 flex-1 flex-col items-center justify-center gap-2 overflow-hidden px-6 pb-8 text-center">
              <River className="mb-3 w-52 shrink-0 mask-x-from-75%">
                <Otter look={bot.avatar} swimming className="size-24" />
              </River>
              <h2 className="wrap-anywhere text-balance font-semibold text-xl">
                What should {bot.name} take on?
              </h2>
              <p className="max-w-md text-muted">{bot.role}</p>
            </div>
            <Composer
              bot={bot}
              starters={startersFor(bot)}
              onSent={(accepted) => navigate(chatPath(bot.id, accepted.conversationId))}
            />
          </>
        )}
      </div>
    </div>
  );
}
