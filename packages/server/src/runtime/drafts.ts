import type { Draft } from '@otterbot/shared';
import type { Events } from '../core/events.ts';

/** The replies that are streaming now, for a client that arrives halfway. They are never stored piece by piece. */
export class Drafts {
  readonly #byConversation = new Map<string, Draft>();
  readonly #events: Events;

  constructor(events: Events) {
    this.#events = events;
  }

  get(conversationId: string): Draft | undefined {
    return this.#byConversation.get(conversationId);
  }

  extend(conversationId: string, draftId: string, part: 'text' | 'reasoning', text: string): void {
    if (this.get(conversationId)?.id !== draftId) this.drop(conversationId);
    const draft = this.get(conversationId) ?? { id: draftId, text: '', reasoning: '' };
    this.#byConversation.set(conversationId, draft);
    this.#events.emit({ type: 'delta', conversationId, draftId, part, offset: draft[part].length, text });
    draft[part] += text;
  }

  /** The reply has been stored under the draft's id. */
  close(conversationId: string): void {
    this.#byConversation.delete(conversationId);
  }

  drop(conversationId: string): void {
    const draft = this.get(conversationId);
    this.close(conversationId);
    if (draft) this.#events.emit({ type: 'draft-dropped', conversationId, draftId: draft.id });
  }
}
