import { closeSync, lstatSync } from 'node:fs';
import { Fault } from '../core/errors.ts';
import { fileFault, refuseOver } from './file-faults.ts';
import { documentText } from './formats/document.ts';
import { imageType } from './formats/signature.ts';
import { BinaryFile } from './formats/text.ts';
import { FILE_LIMITS } from './limits.ts';
import { findFiles, withNotes } from './listing.ts';
import { matchesInPieces, matchesInText } from './matching-lines.ts';
import { type OpenFile, type Place, readWhole, type WorkingFolder } from './working-folder.ts';

export interface Query {
  pattern: string;
  glob?: string;
  matchCase?: boolean;
}

/** The matching lines of the text that `read_file` gives, so documents are searched too. For workers only. */
export async function searchText(folder: WorkingFolder, start: Place, query: Query): Promise<string> {
  const regex = compile(query);
  const notes: string[] = [];
  const lines: string[] = [];
  const isFile = lstatSync(start.real, { throwIfNoEntry: false })?.isDirectory() === false;
  const files = isFile
    ? [{ path: start.path, open: () => folder.open(start) }]
    : findFiles(folder, start, query.glob || '*', notes);

  for (const { path, open } of files) {
    try {
      const matches = await matchesIn(open(), path, regex, FILE_LIMITS.matches + 1 - lines.length);
      lines.push(...matches.map((match) => `${path}:${match}`));
    } catch (error) {
      const fault = fileFault(error, path);
      if (isFile) throw fault;
      if (!(fault instanceof BinaryFile)) notes.push(`Skipped: ${fault.message}`);
    }
    if (lines.length > FILE_LIMITS.matches) {
      lines.pop();
      notes.unshift(`The first ${lines.length} matches. Narrow the search.`);
      break;
    }
  }
  return withNotes(lines, 'No matches.', notes);
}

/** Closes the file. */
async function matchesIn(file: OpenFile, path: string, regex: RegExp, most: number): Promise<string[]> {
  try {
    refuseOver(FILE_LIMITS.readBytes, file.stats.size, path);
    const inPieces = file.stats.size > FILE_LIMITS.searchedWholeBytes && matchesInPieces(file, regex, most);
    if (inPieces) return inPieces;
    const bytes = readWhole(file);
    return imageType(bytes) ? [] : matchesInText(await documentText(bytes, path), regex, most);
  } finally {
    closeSync(file.fd);
  }
}

function compile({ pattern, matchCase }: Query): RegExp {
  const flags = matchCase ? 'gm' : 'gmi';
  try {
    // Unicode mode refuses needless escapes such as \-, so it is on only for the syntax that needs it.
    return new RegExp(pattern.replace(/^\(\?i\)/, ''), /\\[pPu]\{/.test(pattern) ? `${flags}u` : flags);
  } catch (error) {
    throw new Fault(
      'invalid',
      `${(error as Error).message}. Put \\ before a character to match it as it is.`,
    );
  }
}
