import { childrenOf, isInline } from './dom.ts';
import { conceal } from './secrets.ts';

export const NO_TEXT = new Set(['script', 'style', 'noscript', 'template', 'head', 'option', 'optgroup']);
const FIELDS = new Set(['select', 'textarea']);

/** Secrets go before the cut, or half of one could be left. */
export const tidy = (text: string, max: number) => cut(conceal(text).replace(/\s+/g, ' ').trim(), max);

export const cut = (text: string, max: number) =>
  text.length <= max ? text : `${text.slice(0, max - 1).toWellFormed()}…`;

/** The lines of text in an element, about as far as `max` characters. Unlike `innerText`, it enters shadow trees. */
export function linesIn(element: Element, max: number): string[] {
  let text = '';
  const add = (node: Node) => {
    if (node instanceof Text) text += node.data.replace(/\s+/g, ' ');
    if (!(node instanceof Element) || NO_TEXT.has(node.localName) || FIELDS.has(node.localName)) return;
    const { display, visibility } = getComputedStyle(node);
    if (node !== element && (display === 'none' || visibility === 'hidden')) return;
    const isSideBySide = display === 'table-cell' || display.startsWith('inline-');
    const gap = node.localName === 'br' ? '\n' : isSideBySide ? ' ' : isInline(display) ? '' : '\n';
    text += gap + (node instanceof HTMLImageElement ? ` ${node.alt} ` : '');
    for (const child of childrenOf(node)) if (text.length < max) add(child);
    text += gap;
  };
  add(element);
  return text
    .split('\n')
    .map((line) => tidy(line, max))
    .filter(Boolean);
}

export const textIn = (element: Element, max: number) => tidy(linesIn(element, max * 2).join(' '), max);

/** For comparing what a person would take to be the same. */
export const fold = (text: string) =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').replace(/\s+/g, ' ').trim().toLowerCase();

/** Clocks and countdowns tick without changing what a control is. */
export const withoutClocks = (text: string) =>
  text.replace(/\b\d{1,2}:\d\d(:\d\d)?\b|\b\d{1,3} ?(s|secs?|seconds?|mins?|minutes?)\b/g, '…');
