// The entry of the script that runs in each frame's isolated world.
import type { PageApi, Refusal } from '../page-api.ts';
import { closedRoots, listening, nextFrame } from './dom.ts';
import { amountsAround, factsOf } from './facts.ts';
import { focus, select, startTyping, typeSecret } from './fill.ts';
import { elementOf } from './numbers.ts';
import { aim, aimThrough, identify, release } from './pointer.ts';
import { quiet, watch } from './quiet.ts';
import { scroll } from './scroll.ts';
import { remember } from './secrets.ts';
import { sights, survey, takeSuspects } from './survey.ts';

function withElement<Result>(index: number, use: (element: Element) => Result): Result | Refusal {
  const element = elementOf(index);
  return element instanceof Element ? use(element) : element;
}

export const api: PageApi = {
  ...{ survey, sights, identify, release, watch, remember },
  quiet: async (maxMs) =>
    release() ? void (await quiet(maxMs)) : { refusal: 'The control moved away, so nothing was clicked.' },
  suspects: takeSuspects,
  learn(listeners, ...nodes) {
    for (const [at, node] of (nodes as Node[]).entries()) {
      if (at < listeners) listening.add(node);
      const root = node.getRootNode();
      if (root instanceof ShadowRoot) closedRoots.set(root.host, root);
    }
  },
  element: elementOf,
  facts: (index) => withElement(index, factsOf),
  amountsAround: (index) => withElement(index, amountsAround),
  aim: async (index, at) => withElement(index, (element) => aim(element, index, at)),
  aimThrough: (frame, point) => withElement(frame, (element) => aimThrough(element, point)),
  focus: (index) => withElement(index, (element) => focus(element, index)),
  startTyping: (index, text) => withElement(index, (element) => startTyping(element, index, text)),
  typeSecret: async (index, text, secrets) =>
    withElement(index, (element) => typeSecret(element, index, text, secrets)),
  select: (index, option) => withElement(index, (element) => select(element, index, option)),
  scroll: (way, down, index) =>
    index ? withElement(index, (element) => scroll(way, down, element)) : scroll(way, down),
  reveal: (index) =>
    withElement(index, (element) => void element.scrollIntoView({ block: 'nearest', behavior: 'instant' })),
  painted: () => nextFrame().then(nextFrame),
};
