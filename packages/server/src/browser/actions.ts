// Prepares each browser call: finds the real control, judges it, and freezes what will be done.

import { basename } from 'node:path';
import type { Action, Facts, Inspection, Look, Spot } from '@otterbot/guest/browser/contract';
import { amountsIn } from '@otterbot/guest/browser/money';
import { MAX_FILE_BYTES } from '@otterbot/guest/protocol';
import { reachOf } from '../computers/reach.ts';
import { Fault, toFault } from '../core/errors.ts';
import { oneLine } from '../core/text.ts';
import { readInBackground } from '../files/working-folder.ts';
import type { Outlet } from '../leaks/outlet.ts';
import type { NetworkGate } from '../network/gate.ts';
import { destinationOf } from '../network/hosts.ts';
import type { PreparedCall, ToolContext } from '../tools/tool.ts';
import { hashOfFile } from '../undo/standing.ts';
import { type Deed, effectOf } from './card.ts';
import { type Consequence, consequenceOf, consequenceOfOption, gestureOf } from './consequence.ts';
import {
  type ActInput,
  type ClickInput,
  type LookInput,
  type SelectInput,
  spotOf,
  type TypeInput,
} from './inputs.ts';
import { pointedAt, pressed, putInto } from './outlets.ts';
import { BrowserSessions, type SessionDeps } from './session.ts';
import { fillSecrets, hasHandle } from './sign-in.ts';

export interface ActionDeps extends SessionDeps {
  network: NetworkGate;
}

interface Plan extends Pick<Deed, 'summary' | 'given'> {
  target: Inspection;
  judged?: Consequence;
  declared?: Consequence;
  sends: Outlet | undefined;
  action(): Action | Promise<Action>;
}

const nameOf = ({ role, name }: Pick<Facts, 'role' | 'name'>) => `${role} "${oneLine(name, 80)}"`;
const pointOf = (spot: Spot) => (typeof spot === 'number' ? undefined : spot);

/** "Are you sure?" after a click that the owner has seen needs no second card, unless it names a new sum. */
function repeats({ facts, opener }: Inspection, consequence: Consequence): boolean {
  if (!opener || consequenceOf(opener, 'click') !== consequence) return false;
  const known = amountsIn([opener.name, ...opener.amounts].join('\n'));
  return amountsIn(facts.near).every((sum) => known.includes(sum));
}

export class BrowserActions {
  readonly #deps: ActionDeps;
  readonly #sessions: BrowserSessions;

  constructor(deps: ActionDeps) {
    this.#deps = deps;
    this.#sessions = new BrowserSessions(deps);
  }

  open(address: string, context: ToolContext): PreparedCall {
    const text = address.trim();
    const url = URL.parse(/^[a-z][\w+.-]*:(?!\d+([/?#]|$))/i.test(text) ? text : `https://${text}`);
    if (!url || !/^https?:$/.test(url.protocol))
      throw new Fault('invalid', 'The browser opens only http and https addresses.');
    if (hasHandle(text)) throw new Fault('invalid', 'A secret is filled in only by browser_type.');
    if (reachOf(context.agent, 'browser', destinationOf(url)) !== 'allow')
      throw new Fault('forbidden', `Your browser may not reach ${url.host}.`);
    this.#deps.network.screen(context.agent, destinationOf(url));
    const { effect, execute } = this.#reading(context, `Open ${oneLine(url.href, 200)}`, {
      type: 'open',
      url: url.href,
    });
    const fields = () => [{ label: 'URL', text: url.href }];
    const sends: Outlet = { by: 'request', to: [url.href] };
    return { effect: { ...effect, kind: 'web-read', target: url.origin, fields, sends }, execute };
  }

  look({ screenshot, ...look }: LookInput, context: ToolContext): PreparedCall {
    const { find, scroll, waitFor }: Look = look;
    const summary = find ? `Find "${oneLine(find, 80)}"` : scroll ? `Scroll ${scroll}` : 'Look at the page';
    const { effect, execute } = this.#reading(context, summary, { type: 'look', ...look });
    // The page is not told these, but the result repeats them.
    effect.sends = { by: 'service', to: ['browser'], words: [find ?? '', waitFor ?? ''] };
    if (!screenshot) return { effect, execute };
    return {
      effect,
      execute: async (commit) => {
        const result = await execute(commit);
        const picture = await this.#sessions.screenshot(context, 'all').catch(toFault);
        const why = picture instanceof Fault ? picture.message : 'It would show a secret.';
        if (!picture || picture instanceof Fault)
          return { ...result, text: `${result.text}\n(No screenshot. ${why})` };
        return {
          ...result,
          images: [{ name: 'page.png', mediaType: picture.mediaType, data: Buffer.from(picture.data) }],
        };
      },
    };
  }

  async click(
    input: ClickInput,
    context: ToolContext,
    how: { button?: 'right'; count?: 2 } = {},
  ): Promise<PreparedCall> {
    const spot = spotOf(input);
    const target = await this.#sessions.inspect(context, spot);
    return this.#prepare(context, {
      ...{ target, declared: input.effect, judged: consequenceOf(target.facts, 'click') },
      summary: `${how.button ? 'Right-click' : how.count ? 'Double-click' : 'Click'} ${nameOf(target.facts)}`,
      sends: pointedAt(target.facts, spot),
      action: () => ({ type: 'click', index: target.index, at: pointOf(spot), ...how }),
    });
  }

  async type({ index, text, submit, effect }: TypeInput, context: ToolContext): Promise<PreparedCall> {
    const target = await this.#sessions.inspect(context, index);
    const { facts } = target;
    const fill = async () =>
      hasHandle(text) ? fillSecrets(this.#deps, context.agent.id, text, facts.origin) : { text };
    await fill();
    const typed = {
      ...facts,
      fields: facts.fields.map((field) => (field.label === facts.name ? { ...field, value: text } : field)),
    };
    return this.#prepare(context, {
      ...{ target, declared: effect, judged: submit ? consequenceOf(typed, 'enter') : undefined },
      summary: `Type into ${nameOf(facts)}${submit ? ` and press Enter${facts.enter ? `, for ${nameOf(facts.enter)}` : ''}` : ''}`,
      given: { label: 'Text', text },
      sends: putInto(facts, [text]),
      action: async () => ({ type: 'type', index, submit, ...(await fill()) }),
    });
  }

  async select({ index, option }: SelectInput, context: ToolContext): Promise<PreparedCall> {
    const target = await this.#sessions.inspect(context, index);
    return this.#prepare(context, {
      ...{ target, judged: consequenceOfOption(option) },
      summary: `Choose "${oneLine(option, 80)}" in ${nameOf(target.facts)}`,
      sends: putInto(target.facts, [option]),
      action: () => ({ type: 'select', index, option }),
    });
  }

  async act(input: ActInput, context: ToolContext): Promise<PreparedCall> {
    const { action, value = '', effect: declared } = input;
    if (action === 'back') return this.#reading(context, 'Go back', { type: 'back' });
    if (action === 'close_tab') return this.#reading(context, 'Close the tab', { type: 'close' });
    if (action === 'double_click') return this.click(input, context, { count: 2 });
    if (action === 'right_click') return this.click(input, context, { button: 'right' });
    if (!value && (action === 'key' || action === 'upload'))
      throw new Fault('invalid', `Give the ${action === 'key' ? 'key' : "file's path"} as value.`);
    const spot = action === 'key' ? input.index : spotOf(input);
    const target = await this.#sessions.inspect(context, spot);
    const { index, facts } = target;
    const at = spot === undefined ? undefined : pointOf(spot);
    const plan = (rest: Omit<Plan, 'target'>) => this.#prepare(context, { target, declared, ...rest });
    if (action === 'hover')
      return plan({
        summary: `Point at ${nameOf(facts)}`,
        sends: pointedAt(facts, spot),
        action: () => ({ type: 'hover', index, at }),
      });
    if (action === 'key') {
      const judged = consequenceOf(facts, gestureOf(value, facts));
      return plan({
        judged,
        summary: `Press ${value} in ${nameOf(facts)}`,
        sends: pressed(facts, value),
        action: () => ({ type: 'key', index, key: value }),
      });
    }
    if (action === 'upload') {
      if (context.agent.policy['file-read'] === 'refuse')
        throw new Fault('forbidden', 'You may not read files.');
      const folder = this.#deps.files.openFolder(context.folder);
      const place = folder.locate(value);
      const bytes = await readInBackground(folder.open(place), place.path, MAX_FILE_BYTES);
      return plan({
        ...{ judged: consequenceOf(facts, 'click') ?? 'send', summary: `Upload a file to ${nameOf(facts)}` },
        given: {
          label: 'File',
          text: `${place.path} (${bytes.length} bytes)`,
          hash: await hashOfFile(bytes),
        },
        sends: putInto(facts, [], `Upload ${place.path}`),
        action: async () => ({
          type: 'upload',
          index,
          path: await this.#sessions.place(context, basename(place.path), bytes),
        }),
      });
    }
    const to = spotOf({ index: input.to, x: input.toX, y: input.toY }, 'to, or toX and toY');
    const end = await this.#sessions.inspect(context, to);
    return plan({
      // A drag that ends where it began is a click.
      judged: consequenceOf(facts, 'click') ?? consequenceOf({ ...end.facts, role: 'clickable' }, 'click'),
      summary: `Drag ${nameOf(facts)} to ${nameOf(end.facts)}`,
      sends: pointedAt(facts, spot, to),
      action: () => ({ type: 'drag', index, at, to }),
    });
  }

  #reading(context: ToolContext, summary: string, action: Action): PreparedCall {
    return {
      effect: { kind: 'computer', target: 'browser', summary, repeatable: true },
      execute: () => this.#sessions.act(context, action, summary),
    };
  }

  #prepare(
    context: ToolContext,
    { target, judged, declared, summary, given, sends, action }: Plan,
  ): PreparedCall {
    const { facts, index } = target;
    const found = judged && !repeats(target, judged) ? judged : undefined;
    const consequence = declared === 'pay' ? declared : (found ?? declared);
    const act = async (expect?: Facts) => {
      const result = await this.#sessions.act(context, await action(), summary, expect);
      return { ...result, details: { ...result.details, subject: nameOf(facts) } };
    };
    if (!consequence) {
      const where = `${summary} at ${facts.origin}`;
      const link = sends?.by === 'link' ? sends.to.map((text) => ({ label: 'Link', text })) : [];
      const fields = () => [
        { label: 'Action', text: where },
        ...(given ? [{ label: given.label, text: given.text }] : []),
        ...link,
      ];
      return {
        effect: {
          kind: 'computer',
          target: where,
          summary: where,
          fields,
          boundTo: sends,
          sends,
          repeatable: false,
        },
        execute: () => act(),
      };
    }
    const screenshot = async () => (await this.#sessions.screenshot(context, index))?.data;
    return {
      effect: { ...effectOf(context.agent, { consequence, facts, summary, given, screenshot }), sends },
      execute: () =>
        act(facts).catch((error) => {
          context.signal.throwIfAborted();
          return {
            text: `Outcome unknown. ${toFault(error).message} Check before you do it again.`,
            unsure: true,
          };
        }),
    };
  }
}
