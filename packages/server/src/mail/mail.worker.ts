import PostalMime, { type Address } from 'postal-mime';
import { Fault } from '../core/errors.ts';
import { serveJobs } from '../core/workers.ts';
import { htmlToMarkdown } from '../web/markdown.ts';

/** A text part shorter than this, beside an HTML one, often says no more than "view this in a browser". */
const STUB_CHARS = 200;

const flat = (people: (Address | undefined)[] = []) =>
  people.flatMap((person) => person?.group ?? person ?? []);

const jobs = {
  async parse(source: Uint8Array) {
    const mail = await PostalMime.parse(source).catch((cause: Error) => {
      throw new Fault('invalid', `The mail cannot be read: ${cause.message}.`);
    });
    const { text = '', html, subject = '', date = '' } = mail;
    return {
      people: {
        From: flat([mail.from]),
        'Reply-To': flat(mail.replyTo),
        To: flat(mail.to),
        Cc: flat(mail.cc),
      },
      subject,
      date,
      text: html && text.trim().length < STUB_CHARS ? htmlToMarkdown(html, 'about:blank') || text : text,
      attachments: mail.attachments.map(({ filename, mimeType, content }) => ({
        filename,
        mimeType,
        bytes: new Uint8Array(content as ArrayBuffer),
      })),
    };
  },
};

export type Served = typeof jobs;

serveJobs(jobs);
