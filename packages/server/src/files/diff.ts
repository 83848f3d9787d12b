import type { StructuredPatchHunk } from 'diff';

const SEARCH_MS = 25;
const CHARS_PER_EXTRA_MS = 20_000;

/** A unified diff of the whole change. If a short one takes too long to find, it replaces every line. */
export async function unifiedDiff(path: string, before: string | undefined, after: string): Promise<string> {
  const header = `--- ${before === undefined ? '/dev/null' : `a/${path}`}\n+++ b/${path}\n`;
  if (before && after) {
    const { structuredPatch } = await import('diff');
    const timeout = SEARCH_MS + before.length / CHARS_PER_EXTRA_MS;
    const patch = structuredPatch('', '', before, after, '', '', { context: 3, timeout });
    if (patch) return header + patch.hunks.map(hunkText).join('');
  }
  const [removed, added] = [marked('-', before ?? ''), marked('+', after)];
  const range = (count: number) => `${Math.min(1, count)},${count}`;
  if (removed.count + added.count === 0) return header;
  return `${header}@@ -${range(removed.count)} +${range(added.count)} @@\n${removed.text}${added.text}`;
}

function hunkText(hunk: StructuredPatchHunk): string {
  return `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@\n${hunk.lines.join('\n')}\n`;
}

function marked(mark: string, text: string): { count: number; text: string } {
  if (text === '') return { count: 0, text };
  const lines = text.replace(/\n$/, '').split('\n');
  const ending = text.endsWith('\n') ? '\n' : '\n\\ No newline at end of file\n';
  return { count: lines.length, text: mark + lines.join(`\n${mark}`) + ending };
}
