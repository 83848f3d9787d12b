import { CHANNEL_SERVICES } from '@otterbot/shared';
import type { ConversationStore } from '../conversations/conversation-store.ts';
import { callsOf, type StoredMessage, textOf } from '../conversations/stored-message.ts';
import type { Inbox } from '../inbox/inbox.ts';
import type { RunRow, RunStore } from '../inbox/run-store.ts';
import type { News, NewsItem, NewsRef } from '../notices/news.ts';
import type { NoticeBoard } from '../notices/notice-board.ts';
import type { BriefingRequest } from '../runtime/briefing.ts';
import type { Address, ChannelStore } from './channel-store.ts';
import { SETTINGS_PATH } from './link.ts';
import type { Outbox, OutboxRow } from './outbox.ts';
import { DOUBT_KEY, MAY_HAVE_ARRIVED } from './sender.ts';
import type { Threads } from './threads.ts';

export interface ReplyDeps {
  runs: RunStore;
  inbox: Inbox;
  conversations: ConversationStore;
  notices: NoticeBoard;
  news: News;
  store: ChannelStore;
  threads: Threads;
  outbox: Outbox;
}

const IN_DOUBT = 'A message to you may be missing here, or cut short. If so, write !resend.';

function outcomeOf({ status, output, error }: RunRow): string {
  if (status === 'succeeded') return output?.trim() ? output : 'Done.';
  return status === 'failed' ? `This failed: ${error}` : 'Stopped.';
}

/** The replies in words alone, each joined to the pieces of it that were cut short. */
function* wholeReplies(messages: StoredMessage[]) {
  let text = '';
  for (const message of messages) {
    if (message.role !== 'assistant') continue;
    const isInWords = callsOf(message).length === 0 && !message.madeUpResult;
    text = isInWords ? text + textOf(message) : '';
    if (message.cutShort) continue;
    if (text.trim()) yield { id: message.id, text };
    text = '';
  }
}

function wordsFor(item: NewsItem | undefined) {
  if (item?.kind === 'run' && item.run.kind === 'routine') {
    const { agentId, conversationId, request } = item.run;
    return { agentId, conversationId, text: `${agentId}, on "${request}":\n${outcomeOf(item.run)}` };
  }
  // Word of an undelivered message could itself go undelivered, without end.
  if (item?.kind !== 'notice' || item.notice.link === SETTINGS_PATH) return undefined;
  return { agentId: item.notice.agentId, text: `${item.notice.title}\n${item.notice.text}` };
}

/** Decides what the owner is told in a chat app, and where. */
export class Replies {
  readonly #deps: ReplyDeps;

  constructor(deps: ReplyDeps) {
    this.#deps = deps;
  }

  /** Where the request that this run grew from was written, if in a chat app. */
  originsOf(runId: string): Address[] {
    const { runs, threads } = this.#deps;
    let run = runs.find(runId);
    while (run?.parentRunId) run = runs.find(run.parentRunId);
    return run ? threads.requestsIn(run).map(({ service, place }) => ({ service, place })) : [];
  }

  /** Joins the transaction that ends the run. */
  onEnd(run: RunRow): void {
    const { store, threads, outbox, inbox } = this.#deps;
    if (store.paired().length === 0) return;
    const about = { key: run.id, agentId: run.agentId, conversationId: run.conversationId };
    // What the run did not get to read is answered by the next.
    const unread = new Set(inbox.queued(run.conversationId).map(({ id }) => id));
    for (const request of threads.requestsIn(run).filter(({ messageId }) => !unread.has(messageId))) {
      outbox.say(request, about, outcomeOf(run));
      threads.markAnswered(request.messageId);
    }
  }

  /** Sends the replies that do not end their run, because the owner had written again or it waits for its team. */
  sendInterim(conversationId: string): void {
    const { store, threads, conversations, runs, outbox } = this.#deps;
    const [request] = store.paired().length > 0 ? threads.requestsIn({ conversationId }) : [];
    const asked = request && conversations.message(request.agentId, request.messageId);
    if (!request || !asked) return;
    const messages = conversations.after(request, asked.seq);
    const mayEndRun = runs.latest(request)?.waitingFor === 'team' ? undefined : messages.at(-1)?.id;
    for (const { id, text } of wholeReplies(messages))
      if (id !== mayEndRun) outbox.say(request, { key: id, agentId: request.agentId, conversationId }, text);
  }

  /** Cards have their own way, and the end of a chat is told where it was asked for. */
  passOn(ref: NewsRef): void {
    const { store, news, outbox } = this.#deps;
    const listening = store.paired().filter(({ notify }) => notify);
    const told = listening.length > 0 && wordsFor(news.read(ref));
    if (!told) return;
    const { text, ...about } = told;
    for (const { service, owner } of listening)
      outbox.say({ service, place: owner.place }, { ...about, key: ref.id }, text);
  }

  reportUndelivered(row: OutboxRow): void {
    const { id, service, status, summary, error, agentId } = row;
    const { notices, outbox } = this.#deps;
    const key = `undelivered ${id}`;
    if (status === 'sent' || status === 'discarded') notices.withdraw(key);
    if (status !== 'failing' && status !== 'failed') return;
    const isInDoubt = status === 'failed' && error?.startsWith(MAY_HAVE_ARRIVED);
    // The owner may be reading nothing but this chat, and can see what we cannot.
    if (isInDoubt && !row.once)
      outbox.say(row, { key: `${DOUBT_KEY}${id} ${row.partsSent} ${row.attempts}` }, IN_DOUBT);
    const title = `A message ${isInDoubt ? 'may not have been' : 'was not'} delivered to ${CHANNEL_SERVICES[service].label}`;
    notices.post(key, {
      tone: 'trouble',
      title,
      text: `${error}\n"${summary}"`,
      agentId,
      link: SETTINGS_PATH,
    });
  }

  /** Tells a bot at its next turn, since waking it for this would cost a model call. */
  brief({ run: { conversationId }, visible }: BriefingRequest): string | undefined {
    const { store, outbox } = this.#deps;
    if (store.all().length === 0) return undefined;
    const isTold = (id: string) =>
      visible.some((message) => message.role === 'user' && message.text.includes(id));
    const lines = outbox
      .undelivered({ conversationId, limit: 10 })
      .items.filter(({ id }) => !isTold(id))
      .map(({ id, summary, error }) => `Your message "${summary}" was not delivered (${id}). ${error}`);
    return lines.join('\n') || undefined;
  }
}
