import type { Approval, ChannelService } from '@otterbot/shared';
import type { ApprovalStore } from '../approvals/approval-store.ts';
import { Fault } from '../core/errors.ts';
import type { Database } from '../storage/database.ts';
import { cardParts, decisionFor } from './card-text.ts';
import type { Address, ChannelStore } from './channel-store.ts';
import type { Outbox, OutboxRow } from './outbox.ts';
import type { Replies } from './replies.ts';

export interface CardDeps {
  control: Database;
  approvals: ApprovalStore;
  store: ChannelStore;
  outbox: Outbox;
  replies: Replies;
}

/** Keeps each service's copy of a card in step with the card. A button names its card, so it can decide no other. */
export class Cards {
  readonly #deps: CardDeps;

  constructor(deps: CardDeps) {
    this.#deps = deps;
  }

  /** For what was raised or decided while nothing was listening. */
  syncAll(): void {
    const { control, store, approvals, outbox } = this.#deps;
    if (store.paired().length === 0) return;
    control.transaction(() => {
      const pending = approvals.list({ status: 'pending', limit: Number.MAX_SAFE_INTEGER - 1 }).items;
      for (const card of pending.reverse()) this.sync(card);
      for (const { service } of store.paired())
        for (const { key } of outbox.openCards(service)) this.sync(approvals.get(key));
    });
  }

  sync(card: Approval): void {
    const { store, outbox, replies } = this.#deps;
    const { id: key, agentId, conversationId } = card;
    for (const { service, owner, notify } of store.paired()) {
      const copy = outbox.find(service, key);
      if (copy?.openCard && card.status !== 'pending') this.#close(copy, card);
      if (copy || card.status !== 'pending') continue;
      const origin = replies.originsOf(card.runId).find((address) => address.service === service);
      const address = origin ?? { service, place: owner.place };
      if (origin || notify)
        outbox.add(address, { key, agentId, conversationId, openCard: true }, cardParts(card, service));
    }
  }

  /** Gives what to show to whoever pressed. */
  press(service: ChannelService, userId: string, data: string): string {
    const { store, approvals } = this.#deps;
    if (store.find(service)?.owner?.id !== userId) return 'Only the paired owner can decide this.';
    const [id = '', choice = ''] = data.split(' ');
    try {
      const decision = decisionFor(approvals.get(id), choice);
      if (!decision) return 'This card offers no such choice.';
      approvals.decide(id, decision);
      return decision.reason ? 'Answered.' : decision.decision === 'commit' ? 'Committed.' : 'Cancelled.';
    } catch (error) {
      if (error instanceof Fault) return error.message;
      throw error;
    }
  }

  /** The open question that this message shows, if it shows one. Words never commit an action. */
  questionAt({ service, place }: Address, remoteId: string | undefined): Approval | undefined {
    if (!remoteId) return undefined;
    const { outbox, approvals } = this.#deps;
    const copy = outbox
      .openCards(service)
      .find((open) => open.remoteId === remoteId && `${place}:`.startsWith(`${open.place}:`));
    const card = copy && approvals.get(copy.key);
    return card?.kind === 'question' && card.status === 'pending' ? card : undefined;
  }

  #close(copy: OutboxRow, card: Approval): void {
    const { control, outbox } = this.#deps;
    const { agentId, conversationId, remoteId: replaces } = copy;
    // It is looked at again when it lands.
    if (copy.inFlight) return;
    control.transaction(() => {
      const isShown = copy.status === 'sent';
      outbox.update(copy.id, { openCard: false, status: isShown ? undefined : 'discarded' });
      if (isShown)
        outbox.add(
          copy,
          { key: `${card.id} ended`, agentId, conversationId, replaces },
          cardParts(card, copy.service),
        );
    });
  }
}
