import { type Accepted, type Agent, isActive, type NewMessage } from '@otterbot/shared';
import type { ApprovalStore } from '../approvals/approval-store.ts';
import type { Overrides } from '../conversations/agent-schema.ts';
import type { ConversationStore } from '../conversations/conversation-store.ts';
import type { Clock } from '../core/clock.ts';
import { Fault } from '../core/errors.ts';
import { newId } from '../core/ids.ts';
import { oneLine } from '../core/text.ts';
import type { Files } from '../files/index.ts';
import type { Inbox } from '../inbox/inbox.ts';
import type { RunStore } from '../inbox/run-store.ts';
import type { Marks } from '../leaks/marks.ts';
import { existingFolder } from '../profiles/folder.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';
import type { SecretsStore } from '../secrets/secrets-store.ts';
import type { OwnerTime } from '../settings/owner-time.ts';
import type { Database } from '../storage/database.ts';

export interface ChatDeps {
  control: Database;
  profiles: ProfileStore;
  conversations: ConversationStore;
  inbox: Inbox;
  runs: RunStore;
  approvals: ApprovalStore;
  secrets: SecretsStore;
  marks: Marks;
  time: OwnerTime;
  clock: Clock;
  saveAttachments: Files['saveAttachments'];
}

/** What the owner does to a conversation. */
export class Chat {
  readonly #deps: ChatDeps;

  constructor(deps: ChatDeps) {
    this.#deps = deps;
  }

  /**
   * `idIfNew` names the conversation that is started if the message names none. `onAccepted` joins the
   * transaction that stores the message.
   */
  async send(
    agentId: string,
    message: NewMessage,
    idIfNew = newId('conv'),
    onAccepted?: (accepted: Accepted) => void,
  ): Promise<Accepted> {
    const { control, profiles, conversations, inbox, secrets, time, clock, saveAttachments } = this.#deps;
    const agent = profiles.get(agentId);
    const earlier = inbox.receipt(agentId, message.idempotencyKey);
    if (earlier) return earlier;

    const ref = { agentId, conversationId: message.conversationId ?? idIfNew };
    const overrides = this.#overridesFor(agent, message);
    const folder = overrides.folder ?? agent.workingFolder;
    const attachments = message.attachments?.length
      ? await saveAttachments(ref, folder, message.attachments)
      : undefined;
    const twin = attachments && inbox.receipt(agentId, message.idempotencyKey);
    if (twin) return twin;

    const now = clock.now();
    const text = secrets.redact(message.text, agentId).toWellFormed();
    conversations.touch(ref, now.toISOString(), {
      title: oneLine(text.trim() || (attachments?.[0]?.name ?? ''), 80),
      overrides,
    });
    return control.transaction(() => {
      const content = {
        role: 'user',
        origin: 'owner',
        text,
        attachments,
        pinned: message.pinned,
        stamp: time.stamp(now),
      } as const;
      const accepted = inbox.accept(ref, content, { idempotencyKey: message.idempotencyKey });
      this.#closeQuestions(accepted.runId);
      onAccepted?.(accepted);
      return accepted;
    });
  }

  retry(runId: string): Accepted {
    const { runs, inbox, control } = this.#deps;
    const run = runs.get(runId);
    if (
      run.kind === 'tool' ||
      isActive(run.status) ||
      run.status === 'succeeded' ||
      runs.latest(run)?.id !== runId
    ) {
      throw new Fault(
        'conflict',
        "Only a conversation's latest run can be retried, once it has failed or been stopped.",
      );
    }
    return control.transaction(() => {
      runs.markSeen([runId]);
      const text = 'The owner asks you to go on with their request. Do not repeat what is already done.';
      return inbox.accept(run, { role: 'user', origin: 'system', text }, { request: run.request });
    });
  }

  #overridesFor({ id: agentId }: Agent, { conversationId, folder, model, provider }: NewMessage): Overrides {
    if (conversationId === undefined) return { folder: folder && existingFolder(folder), model, provider };
    if (folder || model || provider)
      throw new Fault('invalid', 'Only a new conversation takes a folder, a model or a provider.');
    this.#deps.conversations.get({ agentId, conversationId });
    return this.#deps.conversations.overrides({ agentId, conversationId });
  }

  /** Writing back is how people answer a question. The message follows the question's result. */
  #closeQuestions(runId: string): void {
    const { approvals } = this.#deps;
    for (const { id, kind } of approvals.pendingFor(runId)) {
      if (kind === 'question') approvals.decide(id, { decision: 'commit' });
    }
  }
}
