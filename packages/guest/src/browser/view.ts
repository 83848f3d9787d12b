// The page as a model reads it, across all of its frames.
import type { Frame } from 'puppeteer-core';
import { withinBudget } from './budget.ts';
import type { Look } from './contract.ts';
import type { Line, Survey, Surveyed } from './page-api.ts';
import type { Question, Tab } from './tab.ts';
import { isGone } from './world.ts';

/** About 1,700 tokens. */
const VIEW_BYTES = 6500;
const MAX_WHOLE_CHARS = 1_000_000;
const MAX_FRAMES = 30;
const BAND = { top: -2000, bottom: 3500 };

async function read(
  tab: Tab,
  frame: Frame,
  request: Omit<Survey, 'next'>,
  left = { frames: MAX_FRAMES },
): Promise<Surveyed> {
  const { world, page } = await tab.inFrame(frame, async (world) => {
    const survey = async () => {
      const page = await world.call('survey', { ...request, next: tab.commons.next });
      tab.claim(world, page.next);
      return page;
    };
    // Most actions add no listener, so the page is read while they are checked.
    const [hasNew, early] = await Promise.all([world.learnListeners(), world.isKnown && survey()]);
    let page = (!hasNew && early) || (await survey());
    for (let depth = 0; depth < 5 && page.hasSuspects && (await world.openClosedRoots()); depth++)
      page = await survey();
    return { world, page };
  });
  const lines: Line[] = [];
  for (const line of page.lines) {
    if (line.frame === undefined) lines.push(line);
    if (line.frame === undefined || left.frames-- <= 0) continue;
    try {
      const child = await tab.guard(world.childFrame(line.frame));
      if (!child) continue;
      tab.slots.set(child, line.frame);
      const band = request.band && { top: request.band.top - line.y, bottom: request.band.bottom - line.y };
      const inner = await read(tab, child, { ...request, band }, left);
      for (const { text, y } of inner.lines)
        lines.push({ text, y: y + line.y, pinned: line.pinned && y < inner.height });
      page.matches += inner.matches;
      page.extent.bottom = Math.max(page.extent.bottom, line.y + inner.extent.bottom);
    } catch (error) {
      if (!isGone(error)) throw error;
    }
  }
  return { ...page, lines };
}

const textOf = (lines: Line[]) => lines.map(({ text }) => text).join('\n');

function describeQuestion({ dialog, index, answer }: Question): string {
  const field = dialog.type() === 'prompt' ? `[${index}] textbox "Answer" = ${JSON.stringify(answer)} ` : '';
  const message = JSON.stringify(dialog.message().slice(0, 2000));
  return `The page asks: ${message}\n${field}[${index + 1}] button "OK" [${index + 2}] button "Cancel"`;
}

export async function countMatches(tab: Tab, find: string): Promise<number> {
  return (await read(tab, tab.page.mainFrame(), { find })).matches;
}

export async function viewOf(tab: Tab, roomBytes: number, { find, all }: Look = {}): Promise<string> {
  const url = tab.page.url();
  const address = url.length > 300 ? `${url.slice(0, 300)}…` : url;
  if (tab.question) return `${address}\n${describeQuestion(tab.question)}`;
  const page = await read(tab, tab.page.mainFrame(), { find, band: find || all ? undefined : BAND });
  const head = page.title ? `${address} ${JSON.stringify(page.title)}` : address;
  const bytes = Math.min(VIEW_BYTES, roomBytes - 600);
  if (find) {
    const { shown } = withinBudget(
      page.lines.map((line, y) => ({ text: line.text, y })),
      bytes / 2,
    );
    const count = `Lines with ${JSON.stringify(find)}: ${page.matches}.`;
    return `${head}\n${count}${page.matches > 0 ? ` The page is at the first.\n${textOf(shown)}` : ''}`;
  }
  if (all) {
    const text = textOf(page.lines);
    const rest = text.length > MAX_WHOLE_CHARS ? '\n(The rest is left out. Use find.)' : '';
    return `${head}\n${text.slice(0, MAX_WHOLE_CHARS).toWellFormed()}${rest}`;
  }

  const { shown, cutAt, isCutAbove } = withinBudget(page.lines, bytes);
  tab.shownTo = cutAt ?? Math.max(page.height, ...shown.map(({ y }) => y));
  const screens = (pixels: number) => Math.max(1, Math.round(pixels / page.height));
  const beyond = [
    (isCutAbove || page.extent.top < BAND.top) && `${screens(-page.extent.top)} above`,
    (cutAt !== undefined || page.extent.bottom > BAND.bottom) &&
      `${screens(page.extent.bottom - tab.shownTo)} below`,
  ].filter(Boolean);
  return [
    head,
    textOf(shown) || '(The page shows nothing.)',
    page.isCovered && '(A dialog or banner covers more of the page.)',
    beyond.length > 0 && `(Screens not shown: ${beyond.join(', ')}. Use browser_look to scroll or find.)`,
  ]
    .filter(Boolean)
    .join('\n');
}
