import {
  type Accepted,
  type Agent,
  type CompletionRequest,
  isSubscription,
  NewMessage,
} from '@otterbot/shared';
import type { Chat, ChatDeps } from '../chat/chat.ts';
import { SERVED } from '../conversations/kinds.ts';
import type { MessageContent } from '../conversations/stored-message.ts';
import { Fault, parseOrFault } from '../core/errors.ts';
import { hashOf, newId } from '../core/ids.ts';

type WireMessage = CompletionRequest['messages'][number];

const partsOf = ({ content }: WireMessage) =>
  typeof content === 'string' ? [{ type: 'text' as const, text: content }] : (content ?? []);
const textOf = (message: WireMessage) =>
  partsOf(message)
    .flatMap((part) => (part.type === 'text' ? [part.text] : []))
    .join('\n');

function imagesOf(message: WireMessage) {
  return partsOf(message).flatMap((part, index) => {
    if (part.type !== 'image_url') return [];
    const [header = '', data = ''] = part.image_url.url.split(',');
    return [{ name: `image-${index + 1}.${/\/(\w+)/.exec(header)?.[1] ?? 'png'}`, data }];
  });
}

/** The vendors' terms forbid offering a plan as an API. */
export const isOnSubscription = ({ models: { chat, fallbacks = [] } }: Agent) =>
  [chat, ...fallbacks].some(isSubscription);

/** Sends the request's last message. The ones before it begin a new conversation; a kept one has them already. */
export function submit(
  chat: Chat,
  { profiles, conversations, secrets, marks, clock }: ChatDeps,
  request: CompletionRequest,
): Promise<Accepted> {
  const agent = profiles.get(request.model);
  const agentId = agent.id;
  if (isOnSubscription(agent))
    throw new Fault(
      'forbidden',
      `${agent.name} runs on a subscription, whose terms do not let it be served as an API.`,
    );
  const conversationId = request.user
    ? `${SERVED}_${hashOf([agentId, request.user]).slice(0, 32)}`
    : newId(SERVED);
  const history = request.messages.slice(0, -1);
  const [last] = request.messages
    .slice(-1)
    .map((message) => ({ text: textOf(message), attachments: imagesOf(message) }));
  const message = parseOrFault(NewMessage, last, 'Bad last message');
  if (conversations.find({ agentId, conversationId }))
    return chat.send(agentId, { ...message, conversationId });

  const createdAt = clock.now().toISOString();
  const earlier = history.map((wire, index) => {
    const text = secrets.redact(textOf(wire), agentId);
    const content: MessageContent =
      wire.role === 'assistant'
        ? { role: 'assistant', parts: [{ type: 'text', text }] }
        : {
            role: 'user',
            origin: 'owner',
            text,
            pinned: wire.role === 'system' || wire.role === 'developer' || undefined,
          };
    return {
      envelope: { id: `${conversationId}_${index}`, conversationId, runId: 'imported', createdAt },
      content,
    };
  });
  // The client keeps the history, so there is no knowing what was read for the replies in it.
  for (const wire of history) {
    if (wire.role === 'assistant') marks.noteRead({ agentId, conversationId }, 'Its earlier replies');
    else if (wire.role !== 'tool') marks.noteNamed({ agentId, conversationId }, textOf(wire));
  }
  if (earlier.length > 0)
    conversations.append(
      agentId,
      earlier.filter((_, index) => history[index]?.role !== 'tool'),
    );
  return chat.send(agentId, message, conversationId);
}
