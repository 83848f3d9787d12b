import type { ConversationRef, ConversationStore } from '../conversations/conversation-store.ts';
import { publicMessage } from '../conversations/public-message.ts';
import { callsOf, type StoredMessage, textOf } from '../conversations/stored-message.ts';

// Indented, not fenced, so that no text can close the block early.
const asCode = (text: string) => text.replace(/^/gm, '    ');

function asMarkdown(message: StoredMessage): string {
  switch (message.role) {
    case 'user': {
      const files = (message.attachments ?? []).map(({ name }) => `Attached: ${name}`);
      return [
        `## ${message.from ?? (message.origin === 'owner' ? 'Owner' : 'Notice')}, ${message.createdAt}`,
        message.text,
        ...files,
      ].join('\n\n');
    }
    case 'assistant': {
      const calls = callsOf(message).map(
        ({ tool, args }) => `Called:\n\n${asCode(`${tool} ${JSON.stringify(args)}`)}`,
      );
      return [`## Bot, ${message.createdAt}`, textOf(message), ...calls].filter(Boolean).join('\n\n');
    }
    case 'tool':
      return `Result (${message.outcome}):\n\n${asCode(message.text)}`;
    case 'summary':
      return `## Summary\n\n${message.text}`;
  }
}

/** The whole conversation, a batch at a time. */
export async function* exportConversation(
  conversations: ConversationStore,
  ref: ConversationRef,
  format: 'md' | 'jsonl',
) {
  if (format === 'md') yield `# ${conversations.get(ref).title}\n`;
  const write = (message: StoredMessage) =>
    format === 'md' ? `\n${asMarkdown(message)}\n` : `${JSON.stringify(publicMessage(message))}\n`;
  for await (const batch of conversations.batches(ref)) yield batch.map(write).join('');
}
