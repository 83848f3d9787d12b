import type { StoredMessage, StoredResult } from '../conversations/stored-message.ts';
import { clipBytes } from '../core/text.ts';
import { tokensOf } from './tokens.ts';

const MOST_VIEW_TOKENS = 46_000;
/** Room for the address, the title and a note of what was downloaded. */
const STUB_BYTES = 240;

const isView = (message: StoredMessage): message is StoredMessage<StoredResult> =>
  message.role === 'tool' && message.isView === true;

function stubOf({
  isView: _,
  images: __,
  ...view
}: StoredMessage<StoredResult>): StoredMessage<StoredResult> {
  const note = `[An old view. Its text: read_output ${JSON.stringify({ id: view.callId })}]`;
  return { ...view, text: `${clipBytes(view.text, STUB_BYTES)}\n${note}` };
}

/**
 * The messages that the model is shown. Once views of pages and screens pile up, all but the latest shrink to stubs,
 * in one go, since each change costs the provider's cache. The same messages always give the same list.
 */
export class ShownMessages {
  list: StoredMessage[] = [];
  readonly #stubs = new Map<string, StoredMessage<StoredResult>>();
  #viewTokens = 0;

  add(message: StoredMessage): void {
    this.list.push(message);
    if (isView(message)) this.#viewTokens += tokensOf(message);
    // Only at a reply, so that no view goes before the model has seen it.
    if (message.role === 'assistant' && this.#viewTokens > MOST_VIEW_TOKENS) this.#dropOldViews();
  }

  stubFor(callId: string): StoredMessage<StoredResult> | undefined {
    return this.#stubs.get(callId);
  }

  #dropOldViews(): void {
    for (const view of this.list.filter(isView).slice(0, -1)) this.#stubs.set(view.callId, stubOf(view));
    this.list = this.list.map((message) => {
      // The provider's counts were of a longer prompt.
      if (message.role === 'assistant') return { ...message, tokens: undefined };
      return (message.role === 'tool' && this.stubFor(message.callId)) || message;
    });
    this.#viewTokens = 0;
  }
}
