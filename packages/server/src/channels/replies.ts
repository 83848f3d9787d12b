import { CHANNEL_SERVICES } from '@otterbot/shared';
import type { Clock } from '../core/clock.ts';
import type { Inbox } from '../inbox/inbox.ts';
import type { RunRow, RunStore } from '../inbox/run-store.ts';
import type { NoticeBoard } from '../notices/notice-board.ts';
import type { BriefingRequest } from '../runtime/briefing.ts';
import type { Address, ChannelStore } from './channel-store.ts';
import { SETTINGS_PATH } from './link.ts';
import type { Outbox, OutboxRow } from './outbox.ts';
import type { Threads } from './threads.ts';

export interface ReplyDeps {
  runs: RunStore;
  inbox: Inbox;
  notices: NoticeBoard;
  clock: Clock;
  store: ChannelStore;
  threads: Threads;
  outbox: Outbox;
}

const NOTICES_PASSED_ON = 20;

function outcomeOf({ status, output, error }: RunRow): string {
  if (status === 'succeeded') return output?.trim() ? output : 'Done.';
  return status === 'failed' ? `This failed: ${error}` : 'Stopped.';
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
    const { store, threads, outbox, inbox, runs } = this.#deps;
    if (store.paired().length === 0) return;
    const about = { key: run.id, agentId: run.agentId, conversationId: run.conversationId };
    // What the run did not get to read is answered by the next.
    const unread = new Set(inbox.queued(run.conversationId).map(({ id }) => id));
    for (const request of threads.requestsIn(run).filter(({ messageId }) => !unread.has(messageId))) {
      outbox.say(request, about, outcomeOf(run));
      threads.markAnswered(request.messageId);
    }
    if (run.kind !== 'routine' || run.status === 'stopped' || runs.get(run.id).seen) return;
    for (const { service, owner, notify } of store.paired())
      if (notify)
        outbox.say(
          { service, place: owner.place },
          about,
          `${run.agentId}, on "${run.request}":\n${outcomeOf(run)}`,
        );
  }

  passOnNotices(): void {
    const { store, notices, outbox } = this.#deps;
    for (const { service, owner } of store.paired().filter(({ notify }) => notify)) {
      for (const { id, title, text, link, agentId, createdAt } of notices
        .list({ limit: NOTICES_PASSED_ON })
        .items.reverse()) {
        // Word of an undelivered message could itself go undelivered, without end.
        if (link === SETTINGS_PATH || createdAt < owner.pairedAt) continue;
        outbox.say({ service, place: owner.place }, { key: id, agentId }, `${title}\n${text}`);
      }
    }
  }

  reportUndelivered({ id, service, status, summary, error, agentId }: OutboxRow): void {
    const { notices } = this.#deps;
    const key = `undelivered ${id}`;
    if (status === 'sent' || status === 'discarded') notices.withdraw(key);
    if (status !== 'failing' && status !== 'failed') return;
    const title = `A message was not delivered to ${CHANNEL_SERVICES[service].label}`;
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
