import { decode } from '../core/charset.ts';
import { serveJobs } from '../core/workers.ts';
import { htmlToMarkdown } from './markdown.ts';

const jobs = {
  markdown: (page: { bytes: Uint8Array; charset?: string; url: string }) =>
    htmlToMarkdown(decode(page.bytes, page.charset), page.url),
};

export type Served = typeof jobs;

serveJobs(jobs);
