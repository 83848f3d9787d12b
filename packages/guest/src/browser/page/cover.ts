// What lies on top of what.
import type { Point } from '../../picture/marks.ts';
import { type Box, elementAt, hasArea, holds, isShown, lineage, overlap, viewport, within } from './dom.ts';
import { labelsOf } from './roles.ts';

const TRIES = [
  [0.5, 0.5],
  [0.15, 0.5],
  [0.85, 0.5],
  [0.5, 0.15],
  [0.5, 0.85],
  [0.1, 0.1],
  [0.9, 0.9],
] as const;

export const reaches = (hit: Element, control: Element) =>
  holds(control, hit) || labelsOf(control).some((label) => holds(label, hit));

/** A restyled checkbox or file input is hidden, and its label is what a person clicks. */
export function facesOf(control: Element): Element[] {
  const labels = control.matches('input') ? labelsOf(control) : [];
  return [control, ...labels].filter(isShown);
}

/** A point in sight at which `accepts` takes what is on top. */
export function pointOn(face: Element, port: Box, accepts: (hit: Element) => boolean): Point | undefined {
  for (const rect of [...face.getClientRects()].slice(0, 4)) {
    const box = overlap(rect, port);
    if (!hasArea(box)) continue;
    for (const [across, down] of TRIES) {
      const point = within(box, across, down);
      const hit = elementAt(point);
      if (hit && accepts(hit)) return point;
    }
  }
  return undefined;
}

const isPainted = (element: Element) => {
  const { backgroundColor, backgroundImage, backdropFilter } = getComputedStyle(element);
  return (
    element.matches('img, iframe, video, canvas') ||
    backgroundColor !== 'rgba(0, 0, 0, 0)' ||
    backgroundImage !== 'none' ||
    backdropFilter !== 'none'
  );
};

/** `veil` lies over the whole page, and `bar` stays put while the page scrolls under it. */
export type Cover = 'veil' | 'bar' | 'patch';

/** What hides the middle of `box`, a part of `element`, from the eye. */
export function coverOf(element: Element, box: Box): Cover | undefined {
  const hit = elementAt(within(box));
  if (!hit || holds(element, hit) || holds(hit, element)) return undefined;
  const over = lineage(hit).filter((layer) => !holds(layer, element));
  const isOpaque = (layer: Element) => isPainted(layer) && layer.checkVisibility({ opacityProperty: true });
  if (!over.some(isOpaque)) return undefined;
  // A caption that lets clicks through is on top, though the hit goes past it.
  if (getComputedStyle(element).pointerEvents === 'none' && element.parentElement?.contains(hit))
    return undefined;
  const pinned = over.findLast((layer) => /fixed|sticky/.test(getComputedStyle(layer).position));
  if (!pinned) return 'patch';
  const { left, top, right, bottom } = overlap(pinned.getBoundingClientRect(), viewport());
  return (right - left) * (bottom - top) > 0.9 * innerWidth * innerHeight ? 'veil' : 'bar';
}
