import PostalMime, { type Address, type Email } from 'postal-mime';
import { Fault } from '../core/errors.ts';
import { serveJobs } from '../core/workers.ts';
import { htmlToMarkdown } from '../web/markdown.ts';
import { describePeople } from './describe.ts';

/** How many mails deep a mail that was forwarded as an attachment is opened. */
const MAX_DEPTH = 3;

interface Content {
  text: string;
  attachments: { filename: string | null; mimeType: string; bytes: Uint8Array }[];
}

const flat = (people: (Address | undefined)[] = []) =>
  people.flatMap((person) => person?.group ?? person ?? []);

const lettersIn = (text: string) => text.replace(/https?:\S+|[^\p{L}\p{N}]/gu, '').length;

/** The text part is shorter to read, but many senders put little more in it than "view this in a browser". */
function bodyOf({ text = '', html }: Email): string {
  const rendered = html ? htmlToMarkdown(html, 'about:blank') : '';
  return lettersIn(text) >= lettersIn(rendered) * 0.9 && text.trim() ? text : rendered;
}

async function contentOf(mail: Email, depth: number): Promise<Content> {
  const content: Content = { text: bodyOf(mail), attachments: [] };
  for (const { filename, mimeType, content: data } of mail.attachments) {
    const bytes = new Uint8Array(data as ArrayBuffer);
    content.attachments.push({ filename, mimeType, bytes });
    const isOpened = mimeType === 'message/rfc822' && depth < MAX_DEPTH;
    // One that cannot be read is still an attachment.
    const inner = isOpened && (await PostalMime.parse(bytes).catch(() => undefined));
    if (!inner) continue;
    const { text, attachments } = await contentOf(inner, depth + 1);
    content.text += `\n\nAn attached mail from ${describePeople(flat([inner.from]))}, ${inner.date ?? 'undated'}`;
    content.text += `\nSubject: ${inner.subject ?? ''}\n\n${text}`;
    for (const attachment of attachments) content.attachments.push(attachment);
  }
  return content;
}

const jobs = {
  async parse(source: Uint8Array) {
    const mail = await PostalMime.parse(source).catch((cause: Error) => {
      throw new Fault('invalid', `The mail cannot be read: ${cause.message}.`);
    });
    const { from, replyTo, to, cc, subject = '', date = '' } = mail;
    const people = { From: flat([from]), 'Reply-To': flat(replyTo), To: flat(to), Cc: flat(cc) };
    return { people, subject, date, ...(await contentOf(mail, 0)) };
  },
};

export type Served = typeof jobs;

serveJobs(jobs);
