import type { Approval, PushMessage } from '@otterbot/shared';
import type { NewsItem } from '../notices/news.ts';

const ASKS: Record<Approval['kind'], string> = {
  action: 'is waiting for your Commit',
  question: 'has a question',
  budget: 'has reached its budget',
};

/** What follows a colon in a notice's title is quoted, such as a plan's goal. A name in quotes stays whole. */
const headline = (title: string) => /^("[^"]*"|[^:])*/.exec(title)?.[0] ?? '';

/** A lock screen is read by whoever is near. A push says who wants what, and quotes no request, reply or card. */
export function wordingOf(
  item: NewsItem,
  nameOf: (agentId: string) => string,
  limited: boolean,
): PushMessage {
  if (item.kind === 'card') {
    const { id, agentId, kind, tool } = item.card;
    const body = kind === 'action' ? `It wants to use ${tool}.` : 'Tap to answer.';
    return { title: `${nameOf(agentId)} ${ASKS[kind]}`, body, path: `/cards/${id}`, tag: id };
  }
  if (item.kind === 'run') {
    const { id, agentId, conversationId, status } = item.run;
    const [end, body] =
      status === 'failed' ? ['could not finish', 'Tap to see why.'] : ['has finished', 'Tap to read.'];
    return {
      title: `${nameOf(agentId)} ${end}`,
      body,
      path: `/bots/${agentId}/chat/${conversationId}`,
      tag: id,
    };
  }
  const { id, title, link = '/' } = item.notice;
  return { title: headline(title), body: 'Tap to read.', path: limited ? '/' : link, tag: id };
}
