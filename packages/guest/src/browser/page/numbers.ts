// A number names one element for as long as it means the same thing, and is never given to another.
import type { Refusal } from '../page-api.ts';
import { holds, isFrame, lineage } from './dom.ts';
import { nameOf } from './names.ts';
import { withoutClocks } from './text.ts';

const MAX_ROW_CHARS = 600;

const elements = new Map<number, WeakRef<Element>>();
const known = new WeakMap<Element, { index: number; meaning: string }>();
/** What the bot last used, or its row. It changes because it was used, and is still the same control. */
let used: Element | undefined;

const isRepeated = (element: Element) =>
  element.className !== '' &&
  [element.previousElementSibling, element.nextElementSibling].some(
    (other) => other?.localName === element.localName && other.className === element.className,
  );

/** The row or card of a list that a control belongs to. */
export function rowOf(element: Element): Element | undefined {
  const row = lineage(element)
    .slice(1, 6)
    .find(
      (outer, depth) =>
        outer.matches('tr, li, [role=row], [role=listitem]') ||
        (depth < 2 && isRepeated(outer) && !outer.matches('td, th')),
    );
  return row && row.childElementCount < 40 && row.textContent.length <= MAX_ROW_CHARS ? row : undefined;
}

/** Pages reuse an element for another item when a list is sorted or scrolled, so its row counts too. */
function meaningOf(element: Element, name?: string): string {
  if (isFrame(element) || name === '') return '';
  const href = element.getAttribute('href') ?? '';
  const place = /^(#?$|javascript:)/.test(href) ? rowOf(element)?.textContent : href;
  return withoutClocks(`${name ?? nameOf(element)}\n${place ?? ''}`);
}

export class Numbering {
  next: number;

  constructor(next: number) {
    this.next = next;
  }

  /** An empty `name` is for an element that is not known by its text, such as a scrolling area. */
  of(element: Element, name?: string): number {
    const meaning = meaningOf(element, name);
    const old = known.get(element);
    const isSame = old && (old.meaning === meaning || !meaning || (used && holds(used, element)));
    if (old && !isSame) elements.delete(old.index);
    const index = isSame ? old.index : this.next++;
    known.set(element, { index, meaning });
    if (!isSame) elements.set(index, new WeakRef(element));
    return index;
  }
}

export const numberOf = (element: Element) => known.get(element)?.index;

export function noteUse(element: Element | undefined): void {
  used = element && (rowOf(element) ?? element);
}

export function elementOf(index: number): Element | Refusal {
  const element = elements.get(index)?.deref();
  if (!element?.isConnected) return { refusal: `[${index}] is no longer on the page.` };
  const meaning = known.get(element)?.meaning;
  return !meaning || (used && holds(used, element)) || meaning === meaningOf(element)
    ? element
    : { refusal: `[${index}] has changed since you saw it.` };
}
