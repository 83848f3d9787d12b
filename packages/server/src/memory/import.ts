import type { NewMemory } from '@otterbot/shared';
import { Fault } from '../core/errors.ts';
import { hashOf } from '../core/ids.ts';
import { mapPaced } from '../core/pace.ts';
import type { Addition } from './memory-store.ts';

/** What one commit of a large addition holds at most, since no other bot moves meanwhile. */
const PER_COMMIT = { memories: 200, chars: 50_000 };

export function* partsOf<Item extends { text: string }>(items: Item[]): Generator<Item[]> {
  let [start, chars] = [0, 0];
  for (const [index, { text }] of items.entries()) {
    if (index - start === PER_COMMIT.memories || chars >= PER_COMMIT.chars) {
      yield items.slice(start, index);
      [start, chars] = [index, 0];
    }
    chars += text.length;
  }
  yield items.slice(start);
}

/** A crash can cut off a request of several parts. Its ids come from its content, so sending it again completes it. */
async function idsOf(items: NewMemory[]): Promise<string[] | undefined> {
  const parts = [...partsOf(items)];
  if (parts.length === 1) return undefined;
  const request = hashOf(await mapPaced(parts, hashOf)).slice(0, 16);
  return items.map((_, index) => `mem_${request}${String(index).padStart(4, '0')}`);
}

/** What the owner hands over. Words with a speaker or from a page are not the owner's own. */
export async function toAdditions(items: NewMemory[], now: Date): Promise<Addition[]> {
  const { strict } = await import('chrono-node/en');
  const times = new Map<string, string>();
  function timeOf(at: string, index: number): string {
    const known = times.get(at);
    if (known) return known;
    // After more than four digits of a second, chrono misses the offset.
    const [found] = strict.parse(at.replace(/(:\d\d\.\d{3})\d+/, '$1'), { instant: now, timezone: 0 });
    if (!found?.start.isCertain('year'))
      throw new Fault(
        'invalid',
        `items.${index}.at: "${at}" is not a date. Write it as 2026-05-08T13:56:00Z.`,
      );
    times.set(at, found.date().toISOString());
    return found.date().toISOString();
  }
  const ids = await idsOf(items);
  return mapPaced(items, ({ at, origin, ...item }, index) => ({
    ...item,
    id: ids?.[index],
    // One typed note is like a chat message. Anything more comes from the owner's records.
    marked: items.length > 1 || Boolean(item.speaker || item.source),
    at: at ? timeOf(at, index) : now.toISOString(),
    origin: origin ?? (item.speaker || /^(https?|mailto):/i.test(item.source ?? '') ? 'outside' : 'owner'),
  }));
}
