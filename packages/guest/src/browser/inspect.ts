import type { Point } from '../picture/marks.ts';
import type { Facts, Inspection, Spot } from './contract.ts';
import { amountsIn } from './money.ts';
import type { Question, Tab } from './tab.ts';
import { Refused } from './world.ts';

/** The number of the control at a position or, with none, of the one that has the keyboard. */
async function identify(tab: Tab, start?: Point): Promise<number> {
  let [frame, at] = [tab.page.mainFrame(), start];
  for (;;) {
    const { index, inFrame, child } = await tab.inFrame(frame, async (world) => {
      await world.learnListeners();
      const found = await world.call('identify', tab.commons.next, at);
      tab.claim(world, found.next);
      return { ...found, child: found.inFrame && (await world.childFrame(found.index)) };
    });
    if (!inFrame) return index;
    if (!child) throw new Refused('That frame cannot be read.');
    tab.slots.set(child, index);
    [frame, at] = [child, start && inFrame];
  }
}

export function plainFacts(role: string, name: string, url: string, near = ''): Facts {
  const amounts = amountsIn(near).length > 0 ? [near.slice(0, 200)] : [];
  return {
    role,
    name,
    aliases: [],
    origin: URL.parse(url)?.origin ?? '',
    submits: false,
    fields: [],
    near,
    amounts,
  };
}

function inspectQuestion(
  { dialog, index: first, opener }: Question,
  index: unknown,
  url: string,
): Inspection {
  const name = typeof index === 'number' && ['Answer', 'OK', 'Cancel'][index - first];
  if (!name) throw new Refused("Answer the page's question first.");
  const facts = plainFacts(
    name === 'Answer' ? 'textbox' : 'button',
    name,
    url,
    dialog.message().slice(0, 1000),
  );
  return {
    index,
    opener,
    facts: name === 'Answer' ? { ...facts, enter: { role: 'button', name: 'OK', aliases: [] } } : facts,
  };
}

export async function inspect(tab: Tab, spot?: Spot): Promise<Inspection> {
  if (tab.question) return inspectQuestion(tab.question, spot, tab.page.url());
  const index = typeof spot === 'number' ? spot : await identify(tab, spot);
  const { facts, frame } = await tab.withControl(index, async (world) => ({
    facts: await world.call('facts', index),
    frame: world.frame,
  }));
  // A payment form is often a frame, with the sum outside it.
  const [parent, slot] = [frame.parentFrame(), tab.slots.get(frame)];
  if (parent && slot && facts.amounts.length === 0 && !facts.href)
    facts.amounts = await tab.inFrame(parent, (world) => world.call('amountsAround', slot));

  return { index, facts };
}
