import type { FileEntry } from '@otterbot/shared';
import picomatch from 'picomatch';
import { Fault } from '../core/errors.ts';
import { describeSize, FILE_LIMITS } from './limits.ts';
import { type Entry, type Named, type WalkOptions, walk } from './walk.ts';
import type { Place, WorkingFolder } from './working-folder.ts';

const PAGE_ENTRIES = 1000;

/** Gone into only when the path or the glob names them. */
const BULKY_FOLDERS = new Set(['.git', 'node_modules', '.venv', '__pycache__']);

/** The files at any depth that match a glob. `notes` gains a line for whatever was left out. */
export function* findFiles(
  folder: WorkingFolder,
  start: Place,
  glob: string,
  notes: string[],
): Generator<Entry> {
  // As in .gitignore, a glob with no slash is for the name alone.
  const isMatch = picomatch(glob, { dot: true, nocase: true, basename: !glob.includes('/') });
  const prefixChars = start.path === '.' ? 0 : start.path.length + 1;
  const deadline = performance.now() + FILE_LIMITS.walkMs;
  const passed = new Set<string>();
  const entries = walk(folder, start, {
    enter({ name }) {
      if (!BULKY_FOLDERS.has(name) || glob.split('/').includes(name)) return true;
      passed.add(name);
      return false;
    },
    onUnreadable: (path) => notes.push(`Skipped: the folder ${path} could not be opened.`),
  });
  for (const entry of entries) {
    if (performance.now() > deadline) {
      notes.unshift(`Ran out of time at ${entry.path}. Narrow the path to see the rest.`);
      break;
    }
    if (!entry.isFolder && (isMatch(entry.path.slice(prefixChars)) || isMatch(entry.path))) yield entry;
  }
  if (passed.size > 0) notes.push(`Skipped, unless given as the path: ${[...passed].join(', ')}.`);
}

export function withNotes(lines: string[], ifNone: string, notes: string[]): string {
  const shown = notes.length > 10 ? [...notes.slice(0, 10), `And ${notes.length - 10} more skipped.`] : notes;
  return [lines.join('\n') || ifNone, ...shown.map((note) => `[${note}]`)].join('\n');
}

/** One folder's entries or, given a glob, the files at any depth, for the model. */
export function listText(folder: WorkingFolder, start: Place, glob?: string): string {
  const notes: string[] = [];
  const lines: string[] = [];
  let count = 0;
  for (const entry of glob ? findFiles(folder, start, glob, notes) : entriesOf(folder, start)) {
    if (++count > FILE_LIMITS.listedEntries) continue;
    lines.push(
      entry.isFolder ? `${entry.path}/` : `${entry.path} (${describeSize(entry.stats()?.size ?? 0)})`,
    );
  }
  if (count > lines.length)
    notes.unshift(`The first ${lines.length} of ${count}. Narrow the path or the glob.`);
  return withNotes(lines, glob ? 'No file matches.' : 'The folder is empty.', notes);
}

/** One page of a folder, folders first. The cursor is the last entry given, so changes skip nothing. */
export function listPage(folder: WorkingFolder, start: Place, cursor?: string) {
  if (cursor !== undefined && !/^(file|folder)\//.test(cursor)) throw new Fault('invalid', 'Bad cursor.');
  const { compare } = new Intl.Collator('en', { numeric: true });
  const order = (a: Named, b: Named) =>
    Number(b.isFolder) - Number(a.isFolder) ||
    compare(a.name, b.name) ||
    Number(a.name > b.name) - Number(a.name < b.name);
  const after = cursor && { isFolder: cursor.startsWith('folder/'), name: cursor.replace(/^\w+\//, '') };
  const arrange: WalkOptions['arrange'] = (all) =>
    all.filter((each) => !after || order(after, each) < 0).sort(order);

  const items: FileEntry[] = [];
  for (const entry of entriesOf(folder, start, arrange)) {
    const last = items[PAGE_ENTRIES - 1];
    if (last) return { items, next: `${last.kind}/${last.name}` };
    const stats = entry.stats();
    if (!stats) continue;
    const [kind, bytes] = entry.isFolder ? (['folder', 0] as const) : (['file', stats.size] as const);
    items.push({ name: entry.name, path: entry.path, kind, bytes, modifiedAt: stats.mtime.toISOString() });
  }
  return { items };
}

function entriesOf(folder: WorkingFolder, start: Place, arrange?: WalkOptions['arrange']): Generator<Entry> {
  return walk(folder, start, { enter: () => false, arrange });
}
