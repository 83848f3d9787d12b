// Whether using a control pays, sends, publishes or deletes. A pure function of what the control really is.
import type { Facts, Labels } from '@otterbot/guest/browser/contract';
import { amountsIn } from '@otterbot/guest/browser/money';
import {
  ASSENT,
  AT_ONCE,
  fold,
  HARMLESS,
  MEANS_OF_PAYMENT,
  MESSAGE,
  PAYMENT,
  RETREAT,
  SEEKS,
  SIGNS_IN,
  VERBS,
} from './words.ts';

export type Consequence = keyof typeof VERBS;
/** `enter` is Enter in a field, and `erase` is the Delete key anywhere else. */
export type Gesture = 'click' | 'enter' | 'erase' | 'none';

const KINDS = Object.keys(VERBS) as Consequence[];
const ONLY_CHOOSES = new Set([
  'textbox',
  'checkbox',
  'radio',
  'combobox',
  'slider',
  'file',
  'tab',
  'scrollable',
]);
/** A longer label is a headline or a row of a list, where a verb is only a word. */
const MAX_LABEL_CHARS = { button: 120, other: 40 };

function verbIn(text: string): Consequence | undefined {
  const words = fold(text).replace(HARMLESS, ' ');
  // "Cancel order" deletes, though "order" would pay.
  const rest = words.replace(new RegExp(VERBS.delete, 'gu'), ' ');
  return KINDS.find((kind) => VERBS[kind].test(kind === 'delete' ? words : rest));
}

function byLabel({ role, name, aliases }: Labels): Consequence | undefined {
  const max = MAX_LABEL_CHARS[role === 'button' ? 'button' : 'other'];
  const kinds = [name, ...aliases].map((label) => (label.length <= max ? verbIn(label) : undefined));
  return KINDS.find((kind) => kinds.includes(kind));
}

const pathWords = (address: string) =>
  address
    .replace(/^https?:\/\/[^/]*/, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[^\p{L}]+/gu, ' ');

function ofLink(facts: Facts, href: string): Consequence | undefined {
  const kind = byLabel(facts);
  if (kind === 'pay')
    return AT_ONCE.test(fold(facts.name)) || amountsIn(facts.name).length > 0 ? kind : undefined;
  // Documentation is full of links called "delete", which lead to a page about it.
  const isDocument = /\.html?(#|$)|#./.test(href);
  const namesOneThing = /\d|=/.test(href) || /account|all\b/i.test(facts.name);
  return kind && !isDocument && verbIn(pathWords(href)) === kind && namesOneThing ? kind : undefined;
}

function ofForm(facts: Facts, label: string, gesture: Gesture): Consequence | undefined {
  const { form, fields, submits, near, amounts } = facts;
  const isAssent = label.length <= 30 && ASSENT.test(label);
  if ((!submits && !isAssent && gesture !== 'enter') || (RETREAT.test(label) && !isAssent)) return undefined;
  const described = fields.map((field) => fold(`${field.label} ${field.hints} ${field.type}`));
  if (described.some((field) => MEANS_OF_PAYMENT.test(field))) return 'pay';
  const own = gesture === 'enter' ? fold(facts.name) : '';
  if (form?.isSearch || SEEKS.test(`${label} ${own}`) || SIGNS_IN.test(label)) return undefined;

  const posts = submits && form?.method === 'post';
  const lastStep = pathWords(form?.action.replace(/\/+$/, '').replace(/.*\/(?=[^/]*\p{L})/u, '') ?? '');
  const byAddress = posts
    ? (verbIn(lastStep) ??
      (/\b(checkout|payments?|orders)\b/i.test(lastStep) && amounts.length > 0 ? 'pay' : undefined))
    : undefined;
  if (byAddress) return byAddress;
  const isSignIn =
    fields.some(({ type }) => type === 'password') || described.some((field) => SIGNS_IN.test(field));
  if (isAssent || posts) {
    const said = verbIn(near);
    const isPriced = amounts.length > 0 && (said === 'pay' || PAYMENT.test(fold(near)));
    if (isPriced) return 'pay';
    // Beside a sign-in, or in a long text, a verb is seldom what the button does.
    if (said && isAssent && near.length <= 400 && (!isSignIn || said === 'delete')) return said;
  }
  if (isSignIn) return undefined;
  const hasLetter = fields.some(({ type, value }) => type === 'textarea' && value !== '');
  return (hasLetter && (posts || gesture === 'enter')) || MESSAGE.test(own) ? 'send' : undefined;
}

export function consequenceOf(facts: Facts, gesture: Gesture): Consequence | undefined {
  if (gesture === 'none') return undefined;
  if (gesture === 'erase') return 'delete';
  if (gesture === 'click' && ONLY_CHOOSES.has(facts.role)) return undefined;
  if (facts.href !== undefined) return ofLink(facts, facts.href);
  const button = gesture === 'enter' ? facts.enter : facts;
  const isSearch =
    facts.form?.isSearch || (gesture === 'enter' && !facts.submits && SEEKS.test(fold(facts.name)));
  const kind = button && !isSearch ? byLabel(button) : undefined;
  const byForm = ofForm(facts, fold(button?.name ?? ''), gesture);
  if (byForm === 'pay' && kind !== 'delete') return 'pay';
  // In several languages the usual word on any form is "send".
  const onlySignsIn =
    kind === 'send' && facts.fields.length <= 3 && facts.fields.some(({ type }) => type === 'password');
  return onlySignsIn ? byForm : (kind ?? byForm);
}

/** What a key does to the control that has the keyboard. */
export function gestureOf(chord: string, { role }: Facts): Gesture {
  const keys = chord.split(/\+(?=.)/);
  const has = (pattern: RegExp) => keys.some((key) => pattern.test(key));
  const isField = ONLY_CHOOSES.has(role) && role !== 'tab';
  if (has(/^(Enter|NumpadEnter|\r|\n)$/)) return isField ? 'enter' : 'click';
  if (has(/^(Space| )$/)) return 'click';
  return has(/^(Delete|Backspace)$/) && role !== 'textbox' ? 'erase' : 'none';
}

/** Choosing "Delete" from a list of actions can be the deed itself. */
export const consequenceOfOption = (option: string) =>
  option.length <= MAX_LABEL_CHARS.other && verbIn(option) === 'delete' ? 'delete' : undefined;
