import { unzipSync } from 'fflate';
import { SaxesParser, type SaxesTagNS } from 'saxes';

const PARTS = /^word\/(document|header|footer|footnotes|endnotes|comments)\d*\.xml$/;
const ORDER = ['header', 'document', 'footnotes', 'endnotes', 'comments', 'footer'];

/** A second copy of a drawing, and what tracked changes have taken away. */
const UNSEEN = new Set(['Fallback', 'del', 'moveFrom', 'pPrChange', 'tcPrChange', 'trPrChange', 'tabs']);
const MARKS: Record<string, string> = { tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' };
const MAX_SPAN = 63;

/** A Word document as Markdown-like text. Letterheads often hold the sender's name, so they are kept. */
export function docxText(bytes: Buffer): string {
  const parts = Object.entries(unzipSync(bytes, { filter: ({ name }) => PARTS.test(name) }));
  const sections = ORDER.flatMap((kind) =>
    parts
      .filter(([name]) => PARTS.exec(name)?.[1] === kind)
      .map(([, xml]) => partText(new TextDecoder().decode(xml)))
      .filter((text) => text !== '')
      .map((text) => (kind === 'document' ? text : `[${kind}]\n${text}`)),
  );
  return [...new Set(sections)].join('\n\n');
}

/** An element that gathers what its children give: a paragraph its text, a row its cells. */
interface Frame {
  tag: string;
  pieces: string[];
  prefix: string;
  /** Further columns that a cell covers. */
  extraColumns: number;
}

const CLOSERS: Record<string, (frame: Frame) => string> = {
  p: ({ prefix, pieces }) => (pieces.length > 0 ? `${prefix}${pieces.join('')}\n` : ''),
  tc: ({ pieces, extraColumns }) => {
    const text = pieces.join('').trim().replaceAll('|', '\\|').replace(/\n+/g, '<br>');
    return ` ${text} |${'  |'.repeat(extraColumns)}`;
  },
  tr: ({ prefix, pieces }) => `|${prefix}${pieces.join('')}\n`,
  tbl: ({ pieces }) => `\n${pieces.join('')}\n`,
  txbxContent: ({ pieces }) => `\n${pieces.join('')}`,
  footnote: ({ prefix, pieces }) => pieces.join('') && `${prefix}${pieces.join('')}`,
  endnote: ({ prefix, pieces }) => pieces.join('') && `${prefix}${pieces.join('')}`,
};

function partText(xml: string): string {
  const newFrame = (tag: string): Frame => ({ tag, pieces: [], prefix: '', extraColumns: 0 });
  const outer: Frame[] = [];
  let frame = newFrame('');
  let unseenDepth = 0;
  let inText = false;

  const parser = new SaxesParser({ xmlns: true });
  parser.on('opentag', (tag) => {
    if (UNSEEN.has(tag.local)) unseenDepth++;
    if (unseenDepth > 0) return;
    if (Object.hasOwn(CLOSERS, tag.local)) {
      outer.push(frame);
      frame = newFrame(tag.local);
    }
    inText = tag.local === 't';
    applyTag(frame, tag);
  });
  parser.on('text', (text) => {
    if (inText) frame.pieces.push(text);
  });
  parser.on('closetag', ({ local }) => {
    inText = false;
    if (UNSEEN.has(local)) unseenDepth--;
    if (unseenDepth > 0 || local !== frame.tag) return;
    const text = CLOSERS[local]?.(frame) ?? '';
    frame = outer.pop() ?? frame;
    frame.pieces.push(text);
  });
  parser.write(xml).close();
  return frame.pieces
    .join('')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

function applyTag(frame: Frame, tag: SaxesTagNS): void {
  const attribute = (name: string) =>
    Object.values(tag.attributes).find(({ local }) => local === name)?.value ?? '';
  const count = () => Math.max(0, Math.min(MAX_SPAN, Number(attribute('val')) || 0));
  switch (tag.local) {
    case 'pStyle': {
      const level = /^Heading([1-6])$/i.exec(attribute('val'))?.[1];
      if (level) frame.prefix = `${'#'.repeat(Number(level))} `;
      else if (/^List(Bullet|Number)/.test(attribute('val'))) frame.prefix = '- ';
      break;
    }
    case 'numId':
      if (count() > 0) frame.prefix ||= '- ';
      break;
    case 'gridSpan':
      frame.extraColumns = Math.max(0, count() - 1);
      break;
    case 'gridBefore':
      frame.prefix = '  |'.repeat(count());
      break;
    case 'footnote':
    case 'endnote':
      frame.prefix = `[^${attribute('id')}]: `;
      break;
    case 'footnoteReference':
    case 'endnoteReference':
      frame.pieces.push(`[^${attribute('id')}]`);
      break;
    default:
      if (Object.hasOwn(MARKS, tag.local)) frame.pieces.push(MARKS[tag.local] ?? '');
  }
}
