import type { Look } from '../contract.ts';
import { elementAt, lineage, viewport, within } from './dom.ts';
import { scrollsAcross, scrollsDown } from './zone.ts';

const FAR = 1e7;
/** Kept in sight after a scroll, since a header may lie over the top. */
const OVERLAP = 100;

/** Scrolls what holds `inside`, or else the page's main area. `down` is how far the last view reached. */
export function scroll(way: NonNullable<Look['scroll']>, down: number, inside?: Element): boolean {
  const isAcross = way === 'left' || way === 'right';
  const page = document.scrollingElement ?? document.documentElement;
  const scrolls = (element: Element) =>
    element !== page && (isAcross ? scrollsAcross(element) : scrollsDown(element));
  const holders = lineage(inside ?? elementAt(within(viewport()))).filter(scrolls);
  const isMain = (area: Element) => area.clientHeight > innerHeight / 2;
  const areas = inside ? [...holders, page] : [...holders.filter(isMain), page, ...holders];
  const moves = (area: Element) => {
    const { scrollLeft, scrollTop } = area;
    const screen = Math.min(area.clientHeight, innerHeight) * 0.85;
    const start = area === page ? 0 : area.getBoundingClientRect().top;
    const forward = inside || !isMain(area) ? screen : Math.max(down - start - OVERLAP, screen / 4);
    const side = area.clientWidth * 0.85;
    const by = { down: forward, up: -screen, top: -FAR, bottom: FAR, left: -side, right: side }[way];
    area.scrollBy({ [isAcross ? 'left' : 'top']: by, behavior: 'instant' });
    return area.scrollLeft !== scrollLeft || area.scrollTop !== scrollTop;
  };
  return areas.some(moves);
}
