import { z } from 'zod';
import { type Endpoints, listOf, Timestamp } from './endpoint.ts';

export const FileEntry = z.object({
  name: z.string(),
  path: z.string().describe('From the working folder'),
  kind: z.enum(['file', 'folder']),
  bytes: z.number(),
  modifiedAt: Timestamp,
});
export type FileEntry = z.infer<typeof FileEntry>;

export const FilePreview = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('text'), text: z.string(), cut: z.boolean() }),
  z.object({
    kind: z.literal('sheets'),
    sheets: z.array(z.object({ name: z.string(), rows: z.array(z.array(z.string())) })),
    cut: z.boolean(),
  }),
  z.object({ kind: z.enum(['image', 'pdf', 'html', 'binary']) }).describe('Fetch its content to show it'),
]);
export type FilePreview = z.infer<typeof FilePreview>;

const FileQuery = z.object({
  path: z.string().max(4096).default('.'),
  conversationId: z.string().optional().describe("Uses that conversation's working folder"),
});

export const fileEndpoints = {
  listFiles: {
    method: 'GET',
    path: '/api/agents/:id/files',
    summary: 'List a folder in the working folder, folders first',
    query: FileQuery.extend({ cursor: z.string().optional() }),
    reply: listOf(FileEntry),
  },
  previewFile: {
    method: 'GET',
    path: '/api/agents/:id/files/preview',
    summary: 'The start of a file, as text or rows',
    query: FileQuery,
    reply: FilePreview,
  },
  previewPage: {
    method: 'GET',
    path: '/api/agents/:id/files/page',
    summary: 'An HTML file to show in a frame: sandboxed, and without its scripts, frames and links',
    query: FileQuery,
    file: true,
  },
  downloadFile: {
    method: 'GET',
    path: '/api/agents/:id/files/content',
    summary: "A file's bytes. A browser shows a picture, a PDF or plain text, and saves anything else",
    query: FileQuery,
    file: true,
  },
} as const satisfies Endpoints;
