// From what a walk saw to the lines that a model reads.
import type { Line, PageApi, Survey, Surveyed } from '../page-api.ts';
import { coverOf, facesOf, pointOn, reaches } from './cover.ts';
import { type Box, contentBox, elementAt, hasArea, holds, overlap, within } from './dom.ts';
import { contentOf, nameOf, stateOf } from './names.ts';
import { Numbering, noteUse, numberOf } from './numbers.ts';
import { isField } from './roles.ts';
import { isSecretField } from './secrets.ts';
import { fold, tidy } from './text.ts';
import { type Piece, type Seen, Walk } from './walk.ts';

const MAX_LINE_CHARS = 700;
const MAX_MATCHES = 20;

const asked = new WeakSet<Element>();
let unasked: Element[] = [];

export function takeSuspects(): Element[] {
  for (const element of unasked) asked.add(element);
  return unasked.splice(0);
}

const inSight = ({ box, zone }: Seen) => overlap(box, zone.port);

function isReachable(piece: Seen): boolean {
  const { element, zone } = piece;
  // Nothing can be hit in a frame that is scrolled out of sight.
  if (!elementAt(within(inSight(piece)))) return true;
  // What ignores the pointer, as a disabled button may, is hit in its parent.
  const accepts = (hit: Element) => reaches(hit, element) || holds(hit, element);
  const isOwnLabel = (hit: Element) =>
    isField(element) && !!element.parentElement?.contains(hit) && !hit.matches('input, button, a');
  return facesOf(element).some((face) =>
    pointOn(face, zone.port, (hit) => accepts(hit) || (isOwnLabel(hit) && !coverOf(element, inSight(piece)))),
  );
}

/** Leaves out what is covered, and the second appearance of a field, by its label. */
function uncovered(pieces: Piece[]): { pieces: Piece[]; isCovered: boolean } {
  const canScroll = document.documentElement.scrollHeight > innerHeight + 50;
  const listed = new Set<Element>();
  let [isVeiled, isCovered] = [false, false];
  const kept = pieces.filter((piece) => {
    if (piece.kind === 'gap') return true;
    const isControl = piece.kind === 'control';
    if (isControl && piece.text !== 'scrollable' && listed.size === listed.add(piece.element).size)
      return false;
    const sight = inSight(piece);
    if (!hasArea(sight) || (piece.kind !== 'text' && isReachable(piece))) return true;
    const cover = coverOf(piece.element, sight);
    isVeiled ||= cover === 'veil';
    isCovered ||= cover === 'veil' || (isControl && cover === 'bar');
    // Text under a header or a banner is only a scroll away.
    return piece.kind === 'text' && (!cover || (cover === 'bar' && canScroll));
  });
  const isInFront = (piece: Piece) => piece.kind === 'gap' || piece.zone.isPinned || hasArea(inSight(piece));
  return { pieces: isVeiled ? kept.filter(isInFront) : kept, isCovered };
}

function intoRows(pieces: Piece[]): Piece[][] {
  const rows: Piece[][] = [];
  let row: Piece[] = [];
  let chars = 0;
  for (const [at, piece] of pieces.entries()) {
    const isBreak = piece.kind === 'gap' && piece.text === '\n';
    // A paragraph inside a cell does not end the table's row.
    const isAtCellEdge =
      isBreak && (pieces[at + 1]?.text === '\t' || (chars > 0 && row.at(-1)?.text === '\t'));
    if (isAtCellEdge) continue;
    if (isBreak || (chars > MAX_LINE_CHARS && (piece.kind === 'control' || /^\s/.test(piece.text)))) {
      if (chars > 0) rows.push(row);
      [row, chars] = [chars === 0 && pieces[at - 1]?.text === '#' ? row : [], 0];
    }
    if (isBreak) continue;
    row.push(piece);
    if (piece.kind !== 'gap') chars += piece.kind === 'text' ? piece.text.trim().length : 30;
  }
  return chars > 0 ? [...rows, row] : rows;
}

/** A page's own text must not pass for a control. */
const asText = (text: string) => text.replace(/\[(\s*\d+\s*)\](?=\s*(\p{L}+\s*["“]|$))/gu, '($1)');

function toLine(row: Piece[], numbering: Numbering): Line {
  const first = row.find((piece) => piece.kind !== 'gap') as Seen;
  const pinned = (first.zone.isPinned && hasArea(inSight(first))) || undefined;
  if (first.kind === 'frame')
    return { text: '', y: contentBox(first.element).top, pinned, frame: numbering.of(first.element) };
  let [text, words] = ['', ''];
  for (const piece of row) {
    if (piece.kind !== 'control') {
      words += piece.kind === 'gap' && piece.text === '#' ? '# ' : piece.text;
      continue;
    }
    const { element, text: role } = piece;
    const name = piece.name ?? nameOf(element);
    const index = numbering.of(element, piece.name ? undefined : name);
    const label = role === 'scrollable' ? '' : ` ${JSON.stringify(name)}${stateOf(element)}`;
    text += `${asText(words)} [${index}] ${role}${label} `;
    words = '';
  }
  text = (text + asText(words))
    .replace(/^[ \t]+/, '')
    .trimEnd()
    .replaceAll('\t', ' | ')
    .replace(/ {2,}/g, ' ')
    .replaceAll('\u00a0', ' ');
  return { text: text.replace(/^\n+/, ''), y: first.box.top, pinned };
}

const wordsOf = (row: Piece[]) =>
  row
    .map((piece) =>
      piece.kind === 'control'
        ? ` ${piece.name ?? nameOf(piece.element)} ${contentOf(piece.element)} `
        : piece.text,
    )
    .join('');

function bringIntoSight({ element, box }: Seen): void {
  const below = box.top - element.getBoundingClientRect().top;
  element.scrollIntoView({ block: below > 300 ? 'start' : 'center', behavior: 'instant' });
  if (below > 300) scrollBy({ top: below - 300, behavior: 'instant' });
}

/** The rows that hold a text, each with the one after it, and the first brought into sight. */
function matching(rows: Piece[][], find: string) {
  const sought = fold(find);
  const squeeze = (text: string) => text.replaceAll(' ', '');
  const hits = rows.flatMap((row, at) => (squeeze(fold(wordsOf(row))).includes(squeeze(sought)) ? at : []));
  const near = new Set(hits.slice(0, MAX_MATCHES).flatMap((at) => [at, at + 1]));
  const first = rows[hits[0] ?? -1]?.find((piece) => piece.kind !== 'gap');
  if (first && !hasArea(inSight(first))) bringIntoSight(first);
  const isFrameRow = (row: Piece[]) => row.some(({ kind }) => kind === 'frame');
  const kept = rows.flatMap((row, at) =>
    near.has(at) || isFrameRow(row) ? { row, isApart: near.has(at) && !near.has(at - 1) } : [],
  );
  return { kept, matches: hits.length };
}

export function survey({ next, band, find }: Survey): Surveyed {
  const walk = new Walk(band);
  unasked = walk.suspects.filter((element) => !asked.has(element));
  const { pieces, isCovered } = uncovered(walk.pieces);
  const rows = intoRows(pieces);
  const { kept, matches } = find
    ? matching(rows, find)
    : { kept: rows.map((row) => ({ row, isApart: false })), matches: 0 };
  const numbering = new Numbering(next);
  const lines = kept.map(({ row, isApart }) => {
    const line = toLine(row, numbering);
    return isApart ? { ...line, text: `…\n${line.text}` } : line;
  });
  noteUse(undefined);
  const page = { title: tidy(document.title, 120), height: innerHeight, extent: walk.extent };
  return { ...page, next: numbering.next, lines, isCovered, matches, hasSuspects: unasked.length > 0 };
}

export function sights(): ReturnType<PageApi['sights']> {
  const all = new Walk({ top: 0, bottom: innerHeight }).pieces;
  const isInSight = (piece: Piece): piece is Seen => piece.kind !== 'gap' && hasArea(inSight(piece));
  const mark = ({ left, top, right, bottom }: Box, index?: number) => ({ left, top, right, bottom, index });
  const numbered = (pieces: Piece[], kind: Seen['kind']) =>
    pieces.filter(isInSight).filter((piece) => piece.kind === kind && numberOf(piece.element) !== undefined);
  // Even what is covered counts: it may show through.
  const seen = all.filter(isInSight);
  const words = seen.map((piece) => wordsOf([piece]));
  const isSecret = ({ element }: Seen, at: number) =>
    words[at]?.includes('{{') ||
    (isSecretField(element) && !element.matches('[type=password]') && contentOf(element) !== '');
  return {
    controls: numbered(uncovered(all).pieces, 'control')
      .filter(({ text }) => text !== 'scrollable')
      .map((piece) => mark(inSight(piece), numberOf(piece.element))),
    frames: numbered(all, 'frame').map(({ element }) => mark(contentBox(element), numberOf(element))),
    secrets: seen.filter(isSecret).map((piece) => mark(inSight(piece))),
    text: words.join(''),
  };
}
