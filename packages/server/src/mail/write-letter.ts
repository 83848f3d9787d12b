import { basename } from 'node:path';
import { domainToASCII } from 'node:url';
import { MAIL_LIMITS } from '@otterbot/shared';
import type { FetchMessageObject } from 'imapflow';
import { z } from 'zod';
import { Fault } from '../core/errors.ts';
import { oneLine } from '../core/text.ts';
import { refuseOver } from '../files/file-faults.ts';
import { readAndClose, type WorkingFolder } from '../files/working-folder.ts';
import type { Account } from './accounts.ts';
import type { Person } from './describe.ts';
import { type Letter, newMessageId, type Recipient, recipientsOf } from './letter.ts';

const MAX_REFERENCES = 20;
const ADDRESS = /^[^\s\p{C}@<>(),;:"\\[\]]{1,64}@[a-z0-9-]+(\.[a-z0-9-]+)+$/u;

const people = z.string().max(20_000).optional();

export const SendInput = z.strictObject({
  account: z.string().optional(),
  to: people.describe('Comma-separated'),
  cc: people,
  bcc: people,
  subject: z.string().max(900).optional(),
  body: z.string().max(MAIL_LIMITS.bodyChars),
  attachments: z.array(z.string()).max(MAIL_LIMITS.attachments).optional().describe('Paths'),
  replyTo: z.string().optional().describe("A mail's id. Fills in to and subject"),
  replyAll: z.boolean().optional(),
  draft: z.boolean().optional(),
});
export type SendInput = z.infer<typeof SendInput>;

/** A domain is spelled in ASCII, so that the card cannot show one that only looks like another. */
function recipient({ name, address = '' }: Person): Recipient {
  const ascii = address.replace(/(?<=@)[^@]+$/, (domain) => domainToASCII(domain));
  if (!ADDRESS.test(ascii))
    throw new Fault('invalid', `"${oneLine(address || name || '', 100)}" is not a mail address.`);
  return { name: oneLine(name ?? '', 100), address: ascii };
}

async function parsePeople(text = ''): Promise<Recipient[]> {
  const { default: addressparser } = await import('nodemailer/lib/addressparser');
  const parsed = addressparser(text, { flatten: true });
  // The parser takes the second of two addresses with no comma between them for a name.
  const merged = parsed.find(
    ({ name, address }) => name.includes('@') && name.toLowerCase() !== address.toLowerCase(),
  );
  if (merged) throw new Fault('invalid', `Put a comma between the addresses in "${oneLine(text, 200)}".`);
  return parsed.map(recipient);
}

function threadOf({ envelope = {}, headers }: FetchMessageObject, self: string, toAll: boolean) {
  const isSelf = ({ address }: Person) => address?.toLowerCase() === self;
  const {
    from = [],
    replyTo = [],
    to = [],
    cc = [],
    subject = '',
    inReplyTo = '',
    messageId = '',
  } = envelope;
  // A reply to one's own mail goes on to those it went to. A group's name comes with no address.
  const [first = []] = [from.some(isSelf) ? to : replyTo, from]
    .map((list) => list.filter(({ address }) => address))
    .filter((list) => list.length > 0);
  const others = toAll ? [...to, ...cc].filter((person) => person.address && !isSelf(person)) : [];
  const idsIn = (text: string) => text.match(/<[!-;=?-~]{1,250}>/g) ?? [];
  const references = [...new Set(idsIn(`${headers} ${inReplyTo} ${messageId}`))];
  return {
    first,
    others,
    subject: /^re:/i.test(subject) ? subject : `Re: ${subject}`,
    inReplyTo: idsIn(messageId)[0],
    references: references.filter((_, at) => at === 0 || at > references.length - MAX_REFERENCES),
  };
}

function readAttachments(folder: WorkingFolder, paths: string[]): Letter['attachments'] {
  let total = 0;
  return paths.map((path) => {
    const place = folder.locate(path);
    const bytes = readAndClose(folder.open(place), place.path, MAIL_LIMITS.attachmentBytes);
    total += bytes.length;
    refuseOver(MAIL_LIMITS.attachmentBytes, total, 'The sum of the attachments');
    return { filename: oneLine(basename(place.path), 255), content: bytes.toString('base64') };
  });
}

/** `original` is the mail that it answers. */
export async function writeLetter(
  input: SendInput,
  account: Account,
  folder: WorkingFolder,
  original?: FetchMessageObject,
): Promise<Letter> {
  const thread = original && threadOf(original, account.address, input.replyAll ?? false);
  const seen = new Set<string>();
  const once = (list: Recipient[]) =>
    list.filter(({ address }) => seen.size < seen.add(address.toLowerCase()).size);
  const letter = {
    from: { name: oneLine(account.name ?? '', 100), address: account.address },
    to: once(input.to ? await parsePeople(input.to) : (thread?.first ?? []).map(recipient)),
    cc: once([...(await parsePeople(input.cc)), ...(thread?.others ?? []).map(recipient)]),
    bcc: once(await parsePeople(input.bcc)),
    subject: oneLine((input.subject || thread?.subject || '').replace(/\p{Cc}/gu, ' '), 900),
    text: input.body,
    attachments: readAttachments(folder, input.attachments ?? []),
    messageId: newMessageId(account.address),
    inReplyTo: thread?.inReplyTo,
    references: thread?.references,
  };
  const count = recipientsOf(letter).length;
  if (count === 0 && !input.draft) throw new Fault('invalid', 'Give to, or replyTo.');
  if (count > MAIL_LIMITS.recipients)
    throw new Fault('too_large', `A mail can have up to ${MAIL_LIMITS.recipients} recipients.`);
  return letter;
}
