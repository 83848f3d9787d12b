import { decode } from '../core/charset.ts';
import { serveJobs } from '../core/workers.ts';
import { htmlToMarkdown } from './markdown.ts';

const jobs = {
  text: (body: { bytes: Uint8Array; charset: string }) => decode(body.bytes, body.charset),
  markdown: (page: { bytes: Uint8Array; charset?: string; url: string }) =>
    htmlToMarkdown(decode(page.bytes, page.charset), page.url),
};

export type Served = typeof jobs;

serveJobs(jobs);
