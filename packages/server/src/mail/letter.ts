import { hash, randomUUID } from 'node:crypto';
import type { CardField } from '@otterbot/shared';
import type { MessageEnvelopeObject } from 'imapflow';
import { describeSize } from '../files/limits.ts';
import { describePeople, type Person } from './describe.ts';

const ID_PREFIX = '<otterbot.';

export type Recipient = Person & { address: string };

/** A mail to send, whole: nothing in it refers to a file or to another mail. */
export interface Letter {
  from: Recipient;
  to: Recipient[];
  cc: Recipient[];
  bcc: Recipient[];
  subject: string;
  text: string;
  /** `content` is base64. */
  attachments: { filename: string; content: string }[];
  messageId: string;
  inReplyTo?: string;
  references?: string[];
}

export const newMessageId = (address: string) => `${ID_PREFIX}${randomUUID()}@${address.replace(/.*@/, '')}>`;

/** Whether a bot sent it from this account. */
export const isOurs = (envelope: MessageEnvelopeObject | undefined, address: string) =>
  envelope?.messageId?.startsWith(ID_PREFIX) && envelope.from?.[0]?.address?.toLowerCase() === address;

export const recipientsOf = ({ to, cc, bcc }: Letter) =>
  [...new Set([...to, ...cc, ...bcc].map(({ address }) => address))].sort();

export function cardFields({ from, to, cc, bcc, subject, text, attachments }: Letter): CardField[] {
  const files = attachments.map(({ filename, content }) => {
    const bytes = Buffer.from(content, 'base64');
    return `${filename} (${describeSize(bytes.length)}, SHA-256 ${hash('sha256', bytes).slice(0, 12)})`;
  });
  const people = Object.entries({ From: [from], To: to, Cc: cc, Bcc: bcc });
  return [
    ...people.map(([label, each]) => ({ label, text: describePeople(each) })),
    { label: 'Subject', text: subject },
    { label: 'Body', text },
    { label: 'Attachments', text: files.join('\n') },
  ].filter((field) => field.text);
}

/** The bytes for the wire, and those for the owner's own folders, which differ only in naming the Bcc. */
export async function compose(letter: Letter, date: Date): Promise<{ wire: Buffer; copy: Buffer }> {
  const { default: MailComposer } = await import('nodemailer/lib/mail-composer');
  const { detectMimeType, encodeWord } = await import('nodemailer/lib/mime-funcs');
  // Left as it is, a subject that looks encoded would reach its reader as other words than the card showed.
  const subject = letter.subject.includes('=?') ? encodeWord(letter.subject, 'B', 52) : letter.subject;
  const attachments = letter.attachments.map((file) => ({
    ...file,
    encoding: 'base64',
    // A message/* part may not be encoded, so its line ends would be changed on the way.
    contentType: detectMimeType(file.filename).replace(
      /^(message|multipart)\/.*/,
      'application/octet-stream',
    ),
  }));
  const build = (keepBcc: boolean) => {
    const options = {
      ...letter,
      subject,
      attachments,
      date,
      newline: 'windows',
      disableFileAccess: true,
      disableUrlAccess: true,
    };
    return Object.assign(new MailComposer(options).compile(), { keepBcc }).build();
  };
  const wire = await build(false);
  return { wire, copy: letter.bcc.length > 0 ? await build(true) : wire };
}
