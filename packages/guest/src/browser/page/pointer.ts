// Where to press so that one control, and no other, is hit.
import type { Point } from '../../picture/marks.ts';
import type { PageApi, Refusal } from '../page-api.ts';
import { facesOf, pointOn, reaches } from './cover.ts';
import { contentBox, elementAt, focused, holds, isFrame, lineage, nextFrame, viewport } from './dom.ts';
import { Numbering, noteUse } from './numbers.ts';
import { watch } from './quiet.ts';
import { CLICKABLE, isDisabled, roleOf } from './roles.ts';
import { textIn } from './text.ts';

const PRESS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick', 'contextmenu'];

let guard: { control: Element; missed: boolean; off: AbortController } | undefined;

/** The control that a press on this element would work. */
function controlAt(hit: Element): Element | undefined {
  const line = lineage(hit);
  for (const element of line) {
    if (element instanceof HTMLLabelElement && element.control) return element.control;
    const role = roleOf(element);
    if (role === CLICKABLE)
      return line.find((outer) => outer.matches('button, a[href], [role=button]')) ?? element;
    if (role) return element;
  }
  return undefined;
}

/** A press on a row must not land on the Delete button inside it. */
function works(hit: Element, control: Element): boolean {
  if (!reaches(hit, control)) return false;
  const inner = controlAt(hit);
  if (!inner || inner === control || !holds(control, inner)) return true;
  return textIn(inner, 200) === textIn(control, 200) && textIn(inner, 200) !== '';
}

export const identify: PageApi['identify'] = (next, at) => {
  const hit = at ? elementAt(at) : focused();
  if (!hit) return { refusal: 'There is nothing at that position.' };
  const numbering = new Numbering(next);
  const control = isFrame(hit) ? undefined : controlAt(hit);
  const index = control ? numbering.of(control) : numbering.of(hit, '');
  const { left, top } = contentBox(hit);
  const inFrame = isFrame(hit) ? { x: (at?.x ?? 0) - left, y: (at?.y ?? 0) - top } : undefined;
  return { next: numbering.next, index, inFrame };
};

export async function aim(control: Element, index: number, at?: Point) {
  if (isDisabled(control)) return { refusal: `[${index}] is disabled.` };
  const find = () => {
    const hit = at && elementAt(at);
    if (at) return hit && works(hit, control) ? at : undefined;
    return facesOf(control)
      .map((face) => pointOn(face, viewport(), (top) => works(top, control)))
      .find(Boolean);
  };
  let point = window === top || at ? find() : undefined;
  const scrolled = !point && !at;
  if (scrolled) {
    // Only the browser knows whether a frame's content is in the top page's sight.
    const [face] = facesOf(control);
    face?.scrollIntoView({ block: find() ? 'nearest' : 'center', inline: 'nearest', behavior: 'instant' });
    for (let frames = 0; frames < 5 && !point; frames++) point = await nextFrame().then(find);
  }
  if (!point) return { refusal: `[${index}] is hidden, or covered by something else.` };
  noteUse(control);
  stopMisses(control);
  watch();
  return { ...point, scrolled };
}

/** The page can move between the aim and the press. */
function stopMisses(control: Element): void {
  release();
  const press = { control, missed: false, off: new AbortController() };
  const check = (event: Event) => {
    if (!event.isTrusted) return;
    const { clientX: x, clientY: y } = event as MouseEvent;
    if (event.type === 'pointerdown') {
      const hit = elementAt({ x, y });
      press.missed = !hit || !works(hit, control);
      if (!press.missed) press.off.abort();
    }
    if (!press.missed) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  // It ends by itself, in case the owner takes over before it is released.
  setTimeout(() => press.off.abort(), 5000);
  const { signal } = press.off;
  for (const type of PRESS) addEventListener(type, check, { capture: true, signal });
  guard = press;
}

export function release(): boolean {
  const last = guard;
  guard = undefined;
  last?.off.abort();
  return !last?.missed;
}

export function aimThrough(frame: Element, { x, y }: Point): Point | Refusal {
  const scale = frame.getBoundingClientRect().width / (frame as HTMLElement).offsetWidth;
  const place = () => {
    const { left, top } = contentBox(frame);
    return { x: left + x * scale, y: top + y * scale };
  };
  if (elementAt(place()) !== frame) scrollBy({ top: place().y - innerHeight / 2, behavior: 'instant' });
  return elementAt(place()) === frame ? place() : { refusal: 'Its frame is covered by something else.' };
}
