// Goes through the page in reading order, and collects what a person could see of it.
import type { Survey } from '../page-api.ts';
import { facesOf } from './cover.ts';
import {
  type Box,
  childrenOf,
  hasArea,
  isFrame,
  isInline,
  isShown,
  lineage,
  overlap,
  shadowOf,
} from './dom.ts';
import { MAX_NAME } from './names.ts';
import { CLICKABLE, isEditor, roleOf } from './roles.ts';
import { conceal } from './secrets.ts';
import { NO_TEXT } from './text.ts';
import { pageZone, scrollsDown, type Zone, zoneAt, zoneIn } from './zone.ts';

const MAX_DEPTH = 600;
const MAX_CHARS = 2_000_000;
const CHUNK_CHARS = 500;
/** A listener on something taller, with controls inside, is there for them. */
const MAX_ROW_HEIGHT = 120;
const FLOATER_SEARCH = 2000;
const LEAVES = new Set(['input', 'textarea', 'select', 'img', 'video', 'audio', 'canvas', 'object']);

export interface Seen {
  kind: 'text' | 'control' | 'frame';
  element: Element;
  box: Box;
  zone: Zone;
  /** For a control, its role. */
  text: string;
  /** A control that is named by the text that it holds itself, apart from the controls inside it. */
  name?: string;
}
export type Piece = Seen | { kind: 'gap'; text: string };

const BREAK: Piece = { kind: 'gap', text: '\n' };
const SPACE: Piece = { kind: 'gap', text: ' ' };
const CELL: Piece = { kind: 'gap', text: '\t' };

export class Walk {
  pieces: Piece[] = [];
  readonly extent = { top: 0, bottom: 0 };
  /** Elements that could hold a closed shadow root. */
  readonly suspects: Element[] = [];
  readonly #band: Survey['band'];
  readonly #range = document.createRange();
  #floaters?: Set<Element>;
  #chars = 0;

  constructor(band: Survey['band']) {
    this.#band = band;
    const modal = [...document.querySelectorAll('dialog:modal')].at(-1);
    const root = modal ?? document.documentElement;
    if (root) this.#element(root, pageZone(), 0);
  }

  #element(element: Element, outer: Zone, depth: number): void {
    if (NO_TEXT.has(element.localName) || depth > MAX_DEPTH || this.#chars > MAX_CHARS) return;
    const box = element.getBoundingClientRect();
    if (box.height > 0 && !this.#isInBand(box) && !this.#mayReachIn(element, box)) {
      if (hasArea(overlap(box, outer.reach))) this.#extend(box);
      return;
    }
    const style = getComputedStyle(element);
    const { display } = style;
    if (display === 'none' || (display !== 'contents' && !element.checkVisibility())) return;
    // A restyled input is often clear, and lies over its picture.
    if (style.opacity === '0' && !element.matches('input, select')) return;
    if (element.hasAttribute('inert') || style.clip === 'rect(0px, 0px, 0px, 0px)') return;
    if (style.clipPath === 'inset(50%)' || style.clipPath === 'inset(100%)') return;

    const zone = zoneAt(style, outer);
    const gap =
      display === 'table-cell' ? CELL : !isInline(display) || element.localName === 'br' ? BREAK : undefined;
    const isSideBySide = gap === BREAK && this.#isInRow(element, box);
    const edge = isSideBySide || display.startsWith('inline-') ? SPACE : gap;
    if (edge) this.pieces.push(edge);
    if (/^h[1-6]$/.test(element.localName)) this.pieces.push({ kind: 'gap', text: '#' });

    const isSeen = style.visibility === 'visible' && hasArea(overlap(box, zone.reach)) && this.#isInBand(box);
    const seen = (kind: Seen['kind'], text: string, which = element): Seen => ({
      kind,
      text,
      element: which,
      box,
      zone,
    });
    const start = this.pieces.length;
    if (isFrame(element)) {
      if (isSeen) this.pieces.push(BREAK, seen('frame', ''), BREAK);
      return;
    }
    const role = isSeen ? roleOf(element, style) : undefined;
    const isPage = element === document.documentElement || element === document.body;
    if (isSeen && !isPage && (!role || role === CLICKABLE) && scrollsDown(element, style))
      this.pieces.push({ ...seen('control', 'scrollable'), name: '' }, BREAK);
    if (!LEAVES.has(element.localName) && !isEditor(element)) this.#content(element, style, box, zone, depth);
    else if (isSeen && element instanceof HTMLImageElement && element.alt)
      this.pieces.push(seen('text', ` ${conceal(element.alt)} `));
    else if (isSeen && element.localName === 'canvas') this.pieces.push(seen('text', ' (a drawing) '));

    if (role) this.#control(seen('control', role), start, style);
    else if (isSeen && element instanceof HTMLLabelElement && element.control)
      this.#label(seen('control', '', element.control), element, start);
    if (edge && edge !== CELL) this.pieces.push(edge);
  }

  #content(element: Element, style: CSSStyleDeclaration, box: DOMRect, zone: Zone, depth: number): void {
    const mayHideRoot = element.localName.includes('-') || (!element.hasChildNodes() && hasArea(box));
    if (mayHideRoot && element instanceof HTMLElement && !shadowOf(element)) this.suspects.push(element);
    const inner = zoneIn(element, style, box, zone, !this.#band);
    const showsText =
      style.visibility === 'visible' &&
      style.contentVisibility !== 'hidden' &&
      !element.matches('details:not([open])');
    for (const child of childrenOf(element)) {
      if (child instanceof Element) this.#element(child, inner, depth + 1);
      else if (child instanceof Text && showsText) this.#text(child, element, style, inner);
    }
  }

  #text(node: Text, element: Element, style: CSSStyleDeclaration, zone: Zone): void {
    const keepsLines = style.whiteSpaceCollapse !== 'collapse';
    const { data } = node;
    if (!keepsLines && !/\S/.test(data)) return void this.pieces.push(SPACE);
    // A long text is read in parts, so that only what is near is taken. One that holds a secret stays whole.
    const concealed = conceal(data);
    const size = concealed === data ? CHUNK_CHARS : data.length;
    const edgeOf = (part: number) => {
      const from = part * size;
      return part === 0 || from >= data.length
        ? Math.min(from, data.length)
        : from + 1 + Math.max(data.slice(from, from + 200).indexOf(keepsLines ? '\n' : ' '), -1);
    };
    const boxOf = (part: number) => {
      this.#range.setStart(node, edgeOf(part));
      this.#range.setEnd(node, edgeOf(part + 1));
      return this.#range.getBoundingClientRect();
    };
    const count = Math.ceil(data.length / size);
    let first = 0;
    for (let step = 2 ** Math.floor(Math.log2(count)); this.#band && count > 8 && step >= 1; step /= 2) {
      if (first + step < count && boxOf(first + step).bottom < this.#band.top) first += step;
    }
    // Measuring a part takes as long as its whole text, so the parts of a very long one are placed by estimate.
    const whole = !this.#band && count > 8 ? element.getBoundingClientRect() : undefined;
    for (let part = first; part < count; part++) {
      const box = whole
        ? new DOMRect(whole.x, whole.y + (whole.height * part) / count, whole.width, 16)
        : boxOf(part);
      const text = concealed === data ? data.slice(edgeOf(part), edgeOf(part + 1)) : concealed;
      if (/\S/.test(text) && !hasArea(overlap(box, zone.reach))) continue;
      this.#extend(part === first && count > 1 ? element.getBoundingClientRect() : box);
      if (this.#band && box.top > this.#band.bottom) break;
      if (!this.#isInBand(box)) continue;
      this.#chars += text.length;
      const spaced = keepsLines
        ? text.replaceAll('\t', '  ').replace(/ (?= )/g, '\u00a0')
        : text.replace(/\s+/g, ' ');
      this.pieces.push({ kind: 'text', element, box, zone, text: spaced });
      if (part < count - 1 && /\s$/.test(text)) this.pieces.push(BREAK);
    }
  }

  /** Puts a control in the place of the text that names it. */
  #control(control: Seen, start: number, style: CSSStyleDeclaration): void {
    const inner = this.pieces.splice(start);
    const { box, text: role, element } = control;
    let controls = inner.filter((piece): piece is Seen => piece.kind === 'control' || piece.kind === 'frame');
    // The icon inside a button is no second control.
    if (role === 'button' || role === 'link') controls = controls.filter(({ text }) => text !== CLICKABLE);
    const own = inner.map(({ kind, text }) => (kind === 'text' ? text : kind === 'gap' ? ' ' : '')).join('');
    const words = own.replace(/\s+/g, ' ').trim();
    const height = box.bottom - box.top;
    const isBackdrop = height > innerHeight / 2 && words !== '' && style.cursor !== 'pointer';
    const isContainer =
      controls.length > 0 && (!words || (height > MAX_ROW_HEIGHT && style.cursor !== 'pointer'));
    const isLabelPart = role === CLICKABLE && element.closest('label')?.control;
    const wrapsOne =
      role !== CLICKABLE && !words && controls.length === 1 && role !== 'button' && role !== 'link';
    this.#extend(box);
    if (wrapsOne && controls[0]) {
      this.pieces.push(
        element.matches('[aria-selected], [aria-expanded], [aria-checked]') ? control : controls[0],
      );
    } else if (role === CLICKABLE && (isBackdrop || isContainer || isLabelPart)) this.#restore(inner);
    else if (words.length > MAX_NAME) {
      this.pieces.push({ ...control, name: `${words.slice(0, 40).toWellFormed()}…` });
      this.#restore(inner);
    } else
      this.pieces.push(controls.length > 0 && words ? { ...control, name: words } : control, ...controls);
  }

  /** A label's text is its field's name, and it stands in for a field that is hidden. */
  #label(standIn: Seen, label: HTMLLabelElement, start: number): void {
    const field = standIn.element;
    const isRestyled = field.matches('[type=checkbox], [type=radio], [type=file]');
    if (!isRestyled && !isShown(field)) return;
    const inner = this.pieces.splice(start);
    const isName = label.textContent.length <= MAX_NAME || label.contains(field);
    const isLong =
      inner.reduce((sum, { kind, text }) => sum + (kind === 'text' ? text.length : 0), 0) > MAX_NAME;
    const isFirst = (field as HTMLInputElement).labels?.[0] === label;
    if (isRestyled && facesOf(field).includes(label))
      this.pieces.push({ ...standIn, text: roleOf(field) ?? '' });
    this.#restore(isName && isFirst && !isLong ? inner.filter(({ kind }) => kind === 'control') : inner);
  }

  #restore(pieces: Piece[]): void {
    for (const piece of pieces) this.pieces.push(piece);
  }

  /** Short items of a flex row or a grid read as one line. */
  #isInRow(element: Element, box: DOMRect): boolean {
    const sibling = element.previousElementSibling ?? element.nextElementSibling;
    if (!sibling || box.height > 60 || !element.parentElement || element.parentElement.clientHeight > 90)
      return false;
    const other = sibling.getBoundingClientRect();
    return other.top < box.bottom - 4 && other.bottom > box.top + 4;
  }

  #isInBand(box: Box): boolean {
    return !this.#band || (box.bottom >= this.#band.top && box.top <= this.#band.bottom);
  }

  /** Whether something inside a far element is drawn near: content that overflows it, or a fixed banner. */
  #mayReachIn(element: Element, box: DOMRect): boolean {
    if (this.#band && box.bottom < this.#band.top && box.top + element.scrollHeight > this.#band.top)
      return true;
    if (!this.#floaters) {
      const all = [
        ...document.querySelectorAll('[class], [id], [style], [popover], dialog, nav, aside, footer'),
      ];
      const ends =
        all.length > 2 * FLOATER_SEARCH
          ? [...all.slice(0, FLOATER_SEARCH), ...all.slice(-FLOATER_SEARCH)]
          : all;
      const fixed = ends.filter(
        (each) => (each as HTMLElement).offsetParent === null && getComputedStyle(each).position === 'fixed',
      );
      this.#floaters = new Set(fixed.flatMap(lineage));
    }
    return this.#floaters.has(element);
  }

  #extend({ top, bottom }: Box): void {
    this.extent.top = Math.min(this.extent.top, top);
    this.extent.bottom = Math.max(this.extent.bottom, bottom);
  }
}
