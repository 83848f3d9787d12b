// The page as it is drawn: shadow trees opened and slots filled.
import type { Point } from '../../picture/marks.ts';

export type Box = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

/** A script cannot ask for these two. The browser tells us. */
export const closedRoots = new WeakMap<Element, ShadowRoot>();
export const listening = new WeakSet<Node>();

export const shadowOf = (element: Element) => element.shadowRoot ?? closedRoots.get(element);

export function childrenOf(element: Element): Iterable<Node> {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return assigned.length > 0 ? assigned : (shadowOf(element) ?? element).childNodes;
}

export function parentOf(node: Node): Element | null {
  const parent = (node as Element).assignedSlot ?? node.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  return parent instanceof Element ? parent : null;
}

/** The element and all that hold it, nearest first. */
export function lineage(element: Element | null): Element[] {
  const line: Element[] = [];
  for (let at = element; at; at = parentOf(at)) line.push(at);
  return line;
}

export const holds = (outer: Element, inner: Element) =>
  outer.contains(inner) || lineage(inner).includes(outer);

export function elementAt({ x, y }: Point): Element | null {
  let hit = document.elementFromPoint(x, y);
  for (;;) {
    const inner = hit && shadowOf(hit)?.elementFromPoint(x, y);
    if (!inner || inner === hit) return hit;
    hit = inner;
  }
}

export function focused(): Element | null {
  let active = document.activeElement;
  while (active && shadowOf(active)?.activeElement) active = shadowOf(active)?.activeElement ?? null;
  return active;
}

export const isFrame = (element: Element) => ['iframe', 'frame'].includes(element.localName);

export const viewport = (): Box => ({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });

export const overlap = (a: Box, b: Box): Box => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

/** A box of one pixel is how a page keeps text for screen readers alone. */
export const hasArea = (box: Box) => box.right - box.left > 1 && box.bottom - box.top > 1;

export const within = (box: Box, across = 0.5, down = 0.5): Point => ({
  x: box.left + (box.right - box.left) * across,
  y: box.top + (box.bottom - box.top) * down,
});

export function contentBox(frame: Element): Box {
  const { left, top, right, bottom } = frame.getBoundingClientRect();
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  return {
    left: left + frame.clientLeft + Number.parseFloat(paddingLeft),
    top: top + frame.clientTop + Number.parseFloat(paddingTop),
    right,
    bottom,
  };
}

export const isShown = (element: Element) =>
  element.checkVisibility({ visibilityProperty: true }) && hasArea(element.getBoundingClientRect());

export const isInline = (display: string) => /^(inline|contents|ruby)/.test(display);

/** In a sandboxed document no timer ever fires, not even ours. */
export const pause = (ms = 0) =>
  matchMedia('(scripting: none)').matches
    ? Promise.resolve()
    : new Promise<void>((resolve) => setTimeout(resolve, ms));

/** Resolves once the page has been drawn again. A frame that is out of sight is never drawn. */
export function nextFrame(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => resolve());
    void pause(100).then(resolve);
  });
}
