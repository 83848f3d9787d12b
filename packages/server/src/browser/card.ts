import type { Facts } from '@otterbot/guest/browser/contract';
import { amountsIn } from '@otterbot/guest/browser/money';
import type { Agent, EffectKind } from '@otterbot/shared';
import { stricter } from '../tools/policy.ts';
import type { Effect, EffectField } from '../tools/tool.ts';
import type { Consequence } from './consequence.ts';

export interface Deed {
  consequence: Consequence;
  facts: Facts;
  /** Such as `Click button "Pay now"`. */
  summary: string;
  /** What the action itself adds to the page: the text typed, the option chosen, the file. */
  given?: EffectField & { hash?: string };
  screenshot(): Promise<Uint8Array | undefined>;
}

const VERBS = { pay: 'Pay', send: 'Send', publish: 'Publish', delete: 'Delete' };

/** It is also an action in the computer, and an upload reads a file. A payment always asks, so only a refusal is stricter. */
function kindOf(agent: Agent, consequence: Consequence, isUpload: boolean): EffectKind {
  if (consequence === 'pay') return agent.policy.computer === 'refuse' ? 'computer' : 'payment';
  return stricter(agent, stricter(agent, 'page-act', 'computer'), isUpload && 'file-read');
}

/** The Commit is bound to all that the card says, and to nothing that a new sign-in would change. */
export function effectOf(agent: Agent, { consequence, facts, summary, given, screenshot }: Deed): Effect {
  const { origin, near, fields, form } = facts;
  const amounts = consequence === 'pay' ? facts.amounts : [];
  const values = fields
    .filter(({ value }) => value)
    .map(({ label, type, value }) => `${label || type}: ${value}`);
  const [sum] = amountsIn([facts.name, ...amounts].join('\n'));
  const recipient = form && URL.parse(form.action)?.origin;
  const shown = [
    { label: 'Site', text: origin },
    {
      label: 'The form goes to',
      text: recipient && recipient !== origin && recipient !== 'null' ? recipient : '',
    },
    { label: 'Action', text: summary },
    { label: 'Amount', text: amounts.join('\n') },
    ...(given ? [{ label: given.label, text: given.text }] : []),
    { label: 'Form', text: values.join('\n') },
    { label: 'Beside it', text: near === facts.name ? '' : near.replaceAll('\n', ' · ') },
  ].filter(({ text }) => text);
  return {
    kind: kindOf(agent, consequence, given?.hash !== undefined),
    target: origin,
    summary: `${VERBS[consequence]}${consequence === 'pay' && sum ? ` ${sum}` : ''} at ${URL.parse(origin)?.host ?? origin}`,
    boundTo: [shown, given?.hash],
    outlivesArguments: true,
    outward: true,
    repeatable: false,
    async fields() {
      const image = await screenshot().catch(() => undefined);
      return image
        ? [...shown, { label: 'The page', text: 'A screenshot, with the control marked', image }]
        : shown;
    },
  };
}
