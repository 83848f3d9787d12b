import {
  type Accepted,
  ApiError,
  type Approval,
  isActive,
  type Run,
  type ServerEvent,
} from '@otterbot/shared';
import { followEvents } from '@otterbot/shared/live';
import { CardPrompt } from './card-prompt.ts';
import type { Session } from './connect.ts';
import { Progress } from './progress.ts';

function conversationOf(event: ServerEvent): string | undefined {
  if ('conversationId' in event) return event.conversationId;
  if ('run' in event) return event.run.conversationId;
  if ('message' in event) return event.message.conversationId;
  return 'approval' in event ? event.approval.conversationId : undefined;
}

/**
 * Shows a run's progress and puts its cards to the owner, until it ends. It also returns, with the run
 * still waiting, if nobody could answer: stdin has ended, and there is no daemon for the app to reach.
 */
export async function followRun(
  session: Session,
  agentId: string,
  { runId, conversationId }: Accepted,
): Promise<Run> {
  const { client, connection } = session;
  const { promise: outcome, resolve, reject } = Promise.withResolvers<Run>();
  const progress = new Progress();
  const prompt = new CardPrompt();
  const cards = new Map<string, AbortController>();
  let asking = Promise.resolve();
  let isUnattended = false;

  async function ask(card: Approval, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    progress.endLine();
    const body = await prompt.ask(card, signal);
    if (body) {
      await client.decideApproval({ id: card.id, body }).catch((error) => {
        if (!(error instanceof ApiError && error.status === 409)) throw error;
      });
    } else if (!signal.aborted && session.closeServer) {
      isUnattended = true;
      handle({ type: 'run', run: await client.getRun({ id: runId }) });
    } else if (!signal.aborted) progress.line(`Waiting for your answer in the app, at ${connection.url}`);
  }

  function handle(event: ServerEvent): void {
    if (conversationOf(event) !== conversationId) return;
    progress.show(event);
    if (event.type === 'run' && event.run.id === runId) {
      if (!isActive(event.run.status) || (isUnattended && event.run.status === 'waiting')) resolve(event.run);
    }
    if (event.type !== 'approval') return;
    const { approval } = event;
    const isNew = !cards.has(approval.id);
    const settled = cards.get(approval.id) ?? new AbortController();
    cards.set(approval.id, settled);
    if (approval.status !== 'pending') settled.abort();
    else if (isNew) asking = asking.then(() => ask(approval, settled.signal)).catch(reject);
  }

  /** The run is read first: if it had ended by then, the messages read after it are all that there are. */
  async function catchUp(): Promise<void> {
    const run = await client.getRun({ id: runId });
    const messages = await client.listMessages({ id: agentId, conversationId, query: { limit: 1000 } });
    for (const message of messages.items) handle({ type: 'message', message });
    const approvals = await client.listApprovals({ query: { conversationId } });
    for (const approval of approvals.items.reverse()) handle({ type: 'approval', approval });
    handle({ type: 'run', run });
  }

  // Events wait their turn behind a catch-up, so that they are shown in order.
  let inOrder = Promise.resolve();
  const next = (work: () => void | Promise<void>) => {
    inOrder = inOrder.then(work).catch(reject);
  };
  const stopFollowing = followEvents(connection, {
    onEvent: (event) => next(() => handle(event)),
    onReset: () => next(catchUp),
    onState: (state) =>
      state !== 'online' &&
      reject(new Error('OtterBot has stopped. The run goes on when it starts again; follow it in the app.')),
  });
  const stopRun = () => void client.stopRun({ id: runId }).catch(reject);
  process.once('SIGINT', stopRun).once('SIGTERM', stopRun);
  if (process.stdin.isTTY) prompt.listen();
  try {
    return await outcome;
  } finally {
    process.off('SIGINT', stopRun).off('SIGTERM', stopRun);
    for (const card of cards.values()) card.abort();
    stopFollowing();
    prompt.close();
    progress.endLine();
  }
}
