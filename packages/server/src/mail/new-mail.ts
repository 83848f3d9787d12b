import type { MailFilter, MailHeader } from '@otterbot/shared';
import type { FetchMessageObject, ImapFlow, MailboxObject } from 'imapflow';
import type { Clock } from '../core/clock.ts';
import { hashOf } from '../core/ids.ts';
import type { Accounts } from './accounts.ts';
import type { ImapPool } from './imap.ts';
import { isOurs } from './letter.ts';
import { criteriaOf, fetchMessages, HEADER_QUERY, headerOf, openFolder, searchUids } from './mailbox.ts';

const BATCH = 50;
const REMEMBERED = 100;
const DAY_MS = 86_400_000;
const MARK_QUERY = { envelope: true, internalDate: true };

/** With no cursor it gives no mail, and a cursor for now. Store the next one together with what the mail set off. */
export type NewMail = (request: {
  agentId: string;
  account?: string;
  filter?: MailFilter;
  cursor?: string;
  signal: AbortSignal;
}) => Promise<{ messages: MailHeader[]; cursor: string }>;

/** How far one folder has been read. */
interface Position {
  folder: string;
  validity: string;
  /** Every UID below this has been given, or is in `waiting`. */
  next: number;
  waiting: number[];
  /** These two stand in when the server numbers the folder afresh: the latest arrival, and the latest messages. */
  time: number;
  marks: string[];
}

const arrivalOf = ({ internalDate }: FetchMessageObject) => new Date(internalDate ?? 0).getTime() || 0;
const markOf = ({ envelope }: FetchMessageObject) =>
  hashOf([envelope?.messageId, envelope?.date, envelope?.subject]).slice(0, 10);

function advance(
  { time, marks }: Pick<Position, 'time' | 'marks'>,
  messages: FetchMessageObject[],
  now: number,
) {
  return {
    time: Math.max(time, ...messages.map((message) => Math.min(now, arrivalOf(message)))),
    marks: [...marks, ...messages.map(markOf)].slice(-REMEMBERED),
  };
}

async function startingPoint(client: ImapFlow, { exists }: MailboxObject, now: number) {
  const latest =
    exists > 0 ? await client.fetchAll(`${Math.max(1, exists - REMEMBERED + 1)}:*`, MARK_QUERY) : [];
  return advance({ time: 0, marks: [] }, latest, now);
}

/** Those of the folder's present UIDs, below `next`, that have not been given. */
async function unreadUids(
  client: ImapFlow,
  old: Position,
  { validity, next }: Pick<Position, 'validity' | 'next'>,
  filter: MailFilter,
) {
  if (old.validity === validity) {
    const added =
      next > old.next
        ? await searchUids(client, { ...criteriaOf(filter), uid: `${old.next}:${next - 1}` })
        : [];
    return [...old.waiting, ...added];
  }
  // IMAP searches by whole days. A migration may stamp old mail as just arrived, so its own date must be recent too.
  const range = {
    since: new Date(Math.max(0, old.time - DAY_MS)),
    sentSince: new Date(Math.max(0, old.time - 7 * DAY_MS)),
  };
  const recent = await fetchMessages(
    client,
    await searchUids(client, { ...criteriaOf(filter), ...range }),
    MARK_QUERY,
  );
  return recent
    .filter(
      (message) =>
        message.uid < next && arrivalOf(message) >= old.time && !old.marks.includes(markOf(message)),
    )
    .map(({ uid }) => uid);
}

async function readOn(
  client: ImapFlow,
  address: string,
  filter: MailFilter,
  old: Position | undefined,
  now: number,
) {
  const box = await openFolder(client, filter.folder);
  const next = box.uidNext ?? ((await searchUids(client, { seq: '*' }))[0] ?? 0) + 1;
  const place = { folder: box.path, validity: String(box.uidValidity), next };
  if (old?.folder !== box.path) {
    return { messages: [], position: { ...place, waiting: [], ...(await startingPoint(client, box, now)) } };
  }
  const uids = await unreadUids(client, old, place, filter);
  const batch = await fetchMessages(client, uids.slice(0, BATCH), HEADER_QUERY);
  return {
    messages: batch
      .filter(({ envelope }) => !isOurs(envelope, address))
      .map((message) => headerOf(message, { ...place, address })),
    position: { ...place, waiting: uids.slice(BATCH), ...advance(old, batch, now) },
  };
}

export function createNewMail({
  accounts,
  imap,
  clock,
}: {
  accounts: Accounts;
  imap: ImapPool;
  clock: Clock;
}): NewMail {
  return async ({ agentId, account, filter = {}, cursor = '{}', signal }) => {
    const old: Record<string, Position | undefined> = JSON.parse(cursor);
    const readings = await Promise.all(
      accounts.matching(agentId, account).map(async (each) => {
        const { address } = each;
        const read = (client: ImapFlow) =>
          readOn(client, address, filter, old[address], clock.now().getTime());
        return { address, ...(await imap.use(each, { signal }, read)) };
      }),
    );
    return {
      messages: readings.flatMap(({ messages }) => messages),
      cursor: JSON.stringify(
        Object.fromEntries(readings.map(({ address, position }) => [address, position])),
      ),
    };
  };
}
