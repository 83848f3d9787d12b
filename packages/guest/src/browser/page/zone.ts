// How an element's place and style limit what can be seen of its content.
import { type Box, overlap, viewport } from './dom.ts';

const FAR = 1e9;

interface Bounds {
  /** Outside this, content cannot be scrolled to. */
  reach: Box;
  /** Outside this, it is not in sight now. */
  port: Box;
}

export interface Zone extends Bounds {
  /** What binds absolutely positioned content, which escapes the boxes in between. */
  positioned: Bounds;
  isPinned: boolean;
}

export function pageZone(): Zone {
  const isRightToLeft = getComputedStyle(document.body ?? document.documentElement).direction === 'rtl';
  const reach = { left: isRightToLeft ? -FAR : -scrollX, top: -scrollY, right: FAR, bottom: FAR };
  const bounds = { reach, port: viewport() };
  return { ...bounds, positioned: bounds, isPinned: false };
}

/** The zone that an element itself is drawn in. */
export function zoneAt({ position }: CSSStyleDeclaration, outer: Zone): Zone {
  if (position === 'absolute') return { ...outer, ...outer.positioned };
  if (position !== 'fixed') return outer;
  const bounds = { reach: viewport(), port: viewport() };
  return { ...bounds, positioned: bounds, isPinned: true };
}

export const scrollsDown = (element: Element, { overflowY } = getComputedStyle(element)) =>
  (overflowY === 'auto' || overflowY === 'scroll') && element.scrollHeight > element.clientHeight + 4;

export const scrollsAcross = (element: Element, { overflowX } = getComputedStyle(element)) =>
  (overflowX === 'auto' || overflowX === 'scroll') && element.scrollWidth > element.clientWidth + 4;

/** The zone of an element's content. A long side panel gives only what it shows, unless all is wanted. */
export function zoneIn(
  element: Element,
  style: CSSStyleDeclaration,
  box: DOMRect,
  zone: Zone,
  isWhole: boolean,
) {
  let { reach, port, isPinned } = zone;
  // The overflow of these two is the viewport's.
  const isPage =
    element === document.documentElement ||
    (element === document.body && getComputedStyle(document.documentElement).overflow === 'visible');
  if (style.overflow !== 'visible' && !isPage && style.display !== 'inline' && style.display !== 'contents') {
    port = overlap(port, box);
    const seen = overlap(reach, box);
    const isSidePanel = box.width < innerWidth / 2 && element.scrollHeight > 2 * innerHeight && !isWhole;
    const isOpen = seen.right > seen.left && seen.bottom > seen.top;
    const down = isOpen && scrollsDown(element, style) && !isSidePanel;
    const across = isOpen && scrollsAcross(element, style);
    const { left, right } = across
      ? { left: -FAR, right: FAR }
      : style.overflowX === 'visible'
        ? reach
        : seen;
    const { top, bottom } = down ? { top: -FAR, bottom: FAR } : style.overflowY === 'visible' ? reach : seen;
    reach = { left, top, right, bottom };
    if (down && box.width >= innerWidth / 2 && box.height > innerHeight * 0.8) isPinned = false;
  }
  if (reach === zone.reach && style.position === 'static') return zone;
  const positioned =
    style.position === 'static' && style.transform === 'none' ? zone.positioned : { reach, port };
  return { reach, port, positioned, isPinned };
}
