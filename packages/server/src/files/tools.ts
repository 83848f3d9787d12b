import { basename } from 'node:path';
import { z } from 'zod';
import { oneLine } from '../core/text.ts';
import {
  defineTool,
  type PreparedCall,
  type Tool,
  type ToolContext,
  type ToolResult,
} from '../tools/tool.ts';
import type { FileJobs } from './file-jobs.ts';
import { fold } from './paths.ts';
import type { Place, WorkingFolder } from './working-folder.ts';
import type { Writer } from './writer.ts';

export type OpenFolder = (path: string) => WorkingFolder;

const path = z.string().min(1);
const position = z.int().min(1).optional();
const glob = z.string().max(1000).optional();

// By name alone, which is the same however a path to the file is spelled.
const laneOf = (path: string) => `file:${fold(basename(path))}`;

export function createFileTools(openFolder: OpenFolder, jobs: FileJobs, writer: Writer): Tool[] {
  function reading(
    verb: string,
    asked: string | undefined,
    context: ToolContext,
    read: (folder: WorkingFolder, place: Place) => Promise<ToolResult>,
  ): PreparedCall {
    const folder = openFolder(context.folder);
    const place = folder.locate(asked ?? '.');
    const summary = `${verb} ${place.path === '.' ? 'the working folder' : place.path}`;
    const fields = () => [{ label: 'Path', text: place.real }];
    return {
      effect: { kind: 'file-read', target: place.real, summary, fields, repeatable: true },
      execute: () => read(folder, place),
    };
  }

  return [
    defineTool({
      name: 'read_file',
      description:
        'Read text, CSV, PDF, DOCX, XLSX or an image in the working folder, optionally from a line.',
      input: z.object({ path, line: position, column: position }),
      lane: ({ path }) => laneOf(path),
      prepare: ({ path, ...from }, context) =>
        reading('Read', path, context, (folder, place) => jobs.read(folder, place, from, context.signal)),
    }),
    defineTool({
      name: 'write_file',
      description: 'Create or replace a text file. Creates its folders.',
      input: z.object({ path, content: z.string() }),
      lane: ({ path }) => laneOf(path),
      prepare: ({ path, ...change }, context) =>
        writer.prepare(openFolder(context.folder), path, change, context),
    }),
    defineTool({
      name: 'edit_file',
      description: 'Replace exact text in a file. oldText must occur once, unless all is set.',
      input: z.object({ path, oldText: z.string().min(1), newText: z.string(), all: z.boolean().optional() }),
      lane: ({ path }) => laneOf(path),
      prepare: ({ path, ...change }, context) =>
        writer.prepare(openFolder(context.folder), path, change, context),
    }),
    defineTool({
      name: 'list_files',
      description: 'List a folder. With a glob, such as *.pdf, find files at any depth.',
      input: z.object({ path: z.string().optional(), glob }),
      prepare: ({ path, glob }, context) =>
        reading('List', path, context, async (folder, place) => ({
          text: await jobs.listText(folder, place, glob, context.signal),
        })),
    }),
    defineTool({
      name: 'search_files',
      description: 'Find lines that match a regex in files and documents.',
      input: z.object({
        pattern: z.string().min(1).max(10_000),
        path: z.string().optional(),
        glob,
        matchCase: z.boolean().optional(),
      }),
      prepare: ({ path, ...query }, context) =>
        reading(`Search for "${oneLine(query.pattern, 60)}" in`, path, context, async (folder, place) => ({
          text: await jobs.search(folder, place, query, context.signal),
        })),
    }),
  ];
}
