import { SKILL_LIMITS } from '@otterbot/shared';
import { clipBytes } from '../core/text.ts';

interface Entry {
  name: string;
  description: string;
}

const HEADING = 'Skills. When one fits the task, load it with use_skill before you start:';
const MORE_BYTES = 80;
/** Less of a description than this says nothing. */
const LEAST_DESCRIPTION = 16;

/** As it is sent, in JSON. */
const sizeOf = (text: string) => Buffer.byteLength(JSON.stringify(text));

function render(entries: Entry[], descriptionBytes: number): string {
  const lines = entries.map(({ name, description }) =>
    descriptionBytes < LEAST_DESCRIPTION ? name : `${name}: ${clipBytes(description, descriptionBytes)}`,
  );
  return [HEADING, ...lines].join('\n');
}

/** The greatest number up to `most` that fits, given that zero does. */
function greatest(most: number, fits: (count: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Within `indexBytes` always: the longest descriptions are cut first, then all of them, then names are left out. */
export function indexOf(entries: Entry[]): string | undefined {
  if (entries.length === 0) return undefined;
  const fits = (text: string) => sizeOf(text) <= SKILL_LIMITS.indexBytes - MORE_BYTES;
  const shown = entries.slice(
    0,
    greatest(entries.length, (count) => fits(render(entries.slice(0, count), 0))),
  );
  const index = render(
    shown,
    greatest(4096, (bytes) => fits(render(shown, bytes))),
  );
  const left = entries.length - shown.length;
  return left > 0 ? `${index}\n${left} more: give use_skill a few words to search them.` : index;
}

/** The entries that share the most words with a query, best first. */
export function closest<Each extends Entry>(entries: Each[], query: string, count: number): Each[] {
  const words = [...new Set(query.toLowerCase().match(/[\p{L}\p{N}]{2,}/gu))].slice(0, 20);
  const scoreOf = ({ name, description }: Entry) =>
    words.filter((word) => name.includes(word)).length * 2 +
    words.filter((word) => description.toLowerCase().includes(word)).length;
  return entries
    .map((entry) => ({ entry, score: scoreOf(entry) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, count)
    .map(({ entry }) => entry);
}
