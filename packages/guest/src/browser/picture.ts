import type { Frame } from 'puppeteer-core';
import type { Mark } from '../picture/marks.ts';
import { markPng } from '../picture/png.ts';
import type { Picture } from './contract.ts';
import type { PageApi } from './page-api.ts';
import type { Tab } from './tab.ts';
import { wiringOf } from './world.ts';

const CAPTURE_MS = 5000;

type Sights = Omit<ReturnType<PageApi['sights']>, 'frames'>;

async function sightsIn(tab: Tab, frame: Frame): Promise<Sights> {
  const { frames, ...sights } = await tab.inFrame(frame, (world) => world.call('sights'));
  for (const child of frame.childFrames()) {
    const box = frames.find(({ index }) => index === tab.slots.get(child));
    if (!box) continue;
    const moved = ({ left, top, right, bottom, index }: Mark) => ({
      ...{
        left: left + box.left,
        top: top + box.top,
        right: right + box.left,
        bottom: bottom + box.top,
        index,
      },
    });
    const inner = await sightsIn(tab, child);
    sights.controls.push(...inner.controls.map(moved));
    sights.secrets.push(...inner.secrets.map(moved));
    sights.text += inner.text;
  }
  return sights;
}

/** What is in sight, with secrets blanked out. `marks` is every control's number, one control, or nothing. */
export async function pictureOf(tab: Tab, marks?: 'all' | 'none' | number): Promise<Picture> {
  if (tab.question) throw new Error('A page cannot be photographed while it asks a question.');
  const main = tab.page.mainFrame();
  if (typeof marks === 'number') await tab.withControl(marks, (world) => world.call('reveal', marks));
  const before = tab.commons.secrets.length > 0 ? await sightsIn(tab, main) : undefined;
  const isPlain = marks === undefined && !before?.secrets.length;
  const format = isPlain ? ({ format: 'jpeg', quality: 55 } as const) : ({ format: 'png' } as const);
  // A capture that a navigation overtakes is never answered, and that is no hang.
  const capture = wiringOf(main).client.send(
    'Page.captureScreenshot',
    { ...format, optimizeForSpeed: true },
    { timeout: CAPTURE_MS },
  );
  const shot = await capture;
  const image = Buffer.from(shot.data, 'base64');
  const { controls, secrets, text } = await sightsIn(tab, main);
  if (isPlain && secrets.length > 0) return pictureOf(tab, 'none');
  if (isPlain) return { data: image, mediaType: 'image/jpeg', text };
  const chosen = controls
    .filter(({ index }) => index === marks)
    .map((mark) => ({ ...mark, index: undefined }));
  // The page may have moved meanwhile, so a secret is blanked where it was and where it is.
  const blanks = [...(before?.secrets ?? []), ...secrets];
  return {
    data: await markPng(image, marks === 'all' ? controls : chosen, blanks),
    mediaType: 'image/png',
    text,
  };
}
