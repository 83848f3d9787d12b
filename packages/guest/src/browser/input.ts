// Actions on a control, by the same events that a person's mouse and keyboard cause.
import type { Frame, KeyInput, Protocol } from 'puppeteer-core';
import type { Point } from '../picture/marks.ts';
import type { Action } from './contract.ts';
import type { Tab } from './tab.ts';
import { Refused, type World, wiringOf } from './world.ts';

export type InputAction = Extract<
  Action,
  { type: 'click' | 'hover' | 'drag' | 'type' | 'select' | 'key' | 'upload' }
>;
type Of<Type> = Extract<Action, { type: Type }>;
type MouseEvent = Omit<Protocol.Input.DispatchMouseEventRequest, 'x' | 'y'>;

const DRAG_STEPS = 8;

/** Where a control is in the top page. */
async function aim(tab: Tab, index: number, at?: Point): Promise<Point> {
  const world = await tab.withControl(index, async (found) => found);
  const isNested = world.frame !== tab.page.mainFrame();
  const inner = at && isNested ? await intoFrame(tab, world.frame, at) : at;
  let point: Point = await tab.withControl(index, () => world.call('aim', index, inner));
  for (
    let frame = world.frame, parent = frame.parentFrame();
    parent;
    frame = parent, parent = frame.parentFrame()
  ) {
    const slot = tab.slots.get(frame) ?? 0;
    point = await tab.inFrame(parent, (outer) => outer.call('aimThrough', slot, point));
  }
  // The browser routes a press to a frame by where it last drew that frame.
  if (isNested) await tab.inFrame(tab.page.mainFrame(), (top) => top.call('painted'));
  return { x: point.x, y: point.y };
}

async function intoFrame(tab: Tab, frame: Frame, at: Point): Promise<Point> {
  const parent = frame.parentFrame();
  if (!parent) return at;
  const outer = await intoFrame(tab, parent, at);
  return (
    (await tab.inFrame(parent, (world) => world.call('identify', tab.commons.next, outer))).inFrame ?? outer
  );
}

/** Sent together, since a move alone would wait for the next frame. */
function mouse(tab: Tab, point: Point, ...events: MouseEvent[]): Promise<unknown> {
  const { client } = wiringOf(tab.page.mainFrame());
  return tab.guard(
    Promise.all(events.map((event) => client.send('Input.dispatchMouseEvent', { ...point, ...event }))),
  );
}

/** If the page stopped the press, settling says so. */
async function click(tab: Tab, { index, at, button, count }: Omit<Of<'click'>, 'type'>): Promise<void> {
  const presses = (count ? [1, 2] : [1]).flatMap((clickCount): MouseEvent[] => [
    { type: 'mousePressed', button: button ?? 'left', clickCount },
    { type: 'mouseReleased', button: button ?? 'left', clickCount },
  ]);
  await mouse(tab, await aim(tab, index, at), { type: 'mouseMoved' }, ...presses);
}

async function drag(tab: Tab, { index, at, to }: Of<'drag'>): Promise<void> {
  const from = await aim(tab, index, at);
  const { mouse: pointer } = tab.page;
  await tab.guard(pointer.move(from.x, from.y).then(() => pointer.down()));
  try {
    const end = typeof to === 'number' ? await aim(tab, to) : to;
    await tab.guard(pointer.move(end.x, end.y, { steps: DRAG_STEPS }));
    // A drop needs a move over the target after the one that entered it.
    await tab.guard(pointer.move(end.x, end.y));
    if (typeof to === 'number') await tab.withControl(to, (world) => world.call('release'));
  } finally {
    await tab.guard(pointer.up());
  }
}

async function press({ page }: Tab, chord: string): Promise<void> {
  const keys = chord.split(/\+(?=.)/) as KeyInput[];
  // After Tab, an Enter would work a control that was never judged.
  if (!keys.slice(0, -1).every((key) => /^(Control|Shift|Alt|Meta)$/.test(key)))
    throw new Refused('Press one key at a time, with Control, Shift, Alt or Meta before it.');
  const held: KeyInput[] = [];
  try {
    for (const key of keys) {
      await page.keyboard.down(key);
      held.unshift(key);
    }
  } catch (error) {
    throw String(error).includes('Unknown key')
      ? new Refused(`There is no key ${chord}. Try Enter, ArrowDown or Control+a.`)
      : error;
  } finally {
    await Promise.all(held.map((key) => page.keyboard.up(key)));
  }
}

async function type(tab: Tab, world: World, { index, text, secrets }: Of<'type'>): Promise<void> {
  if (secrets) {
    tab.commons.secrets.push(secrets);
    return void (await world.call('typeSecret', index, text, secrets));
  }
  const { by } = await world.call('startTyping', index, text);
  const { keyboard } = tab.page;
  if (by === 'done') return;
  if (text === '') return press(tab, 'Backspace');
  // A line break is inserted and never pressed, or it could send the form unjudged.
  if (by === 'keys') return keyboard.type(text.replace(/\s/g, '').slice(0, 100));
  // The last character is a real key, for pages that listen for keys.
  const [, start = '', last] = /^(.*?)([!-~])?$/s.exec(text) ?? [];
  if (start) await keyboard.sendCharacter(start);
  if (last) await keyboard.type(last);
}

async function upload(tab: Tab, world: World, { index, path }: Of<'upload'>): Promise<void> {
  if (await tab.guard(world.setFile(index, path))) return;
  const chooser = tab.page.waitForFileChooser({ timeout: 3000 }).catch(() => undefined);
  await click(tab, { index });
  const opened = await tab.guard(chooser);
  if (!opened) throw new Refused(`[${index}] was clicked, and did not ask for a file.`);
  await opened.accept([path]);
}

/** Gives the frame that was acted in. */
export async function perform(tab: Tab, action: InputAction): Promise<Frame> {
  const { index } = action;
  const world = await tab.withControl(index, async (found) => {
    // Aiming starts the watch itself, which saves a round trip.
    if (action.type !== 'click') await found.call('watch');
    return found;
  });
  if (action.type === 'click') await click(tab, action);
  else if (action.type === 'drag') await drag(tab, action);
  else if (action.type === 'upload') await upload(tab, world, action);
  else if (action.type === 'select') await tab.guard(world.call('select', index, action.option));
  else if (action.type === 'hover') {
    await mouse(tab, await aim(tab, index, action.at), { type: 'mouseMoved' });
    await tab.guard(world.call('release'));
  } else {
    if (action.type === 'type') await tab.guard(type(tab, world, action));
    const key = action.type === 'key' ? action.key : action.submit && 'Enter';
    if (key) await tab.withControl(index, () => world.call('focus', index));
    if (key) await tab.guard(press(tab, key));
  }
  return world.frame;
}
