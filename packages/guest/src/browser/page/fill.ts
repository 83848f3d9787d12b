import type { Secrets } from '../contract.ts';
import type { Refusal } from '../page-api.ts';
import { focused, holds, pause } from './dom.ts';
import { optionsOf } from './names.ts';
import { noteUse } from './numbers.ts';
import { isDisabled, isEditor, roleOf } from './roles.ts';
import { cloak, remember, uncloak } from './secrets.ts';
import { fold } from './text.ts';

const FORMATS: Record<string, string> = {
  ...{ date: '2030-12-31', time: '23:59', 'datetime-local': '2030-12-31T23:59' },
  ...{ month: '2030-12', week: '2030-W01', color: '#ff8800', range: '50' },
};

function announce(field: Element): void {
  for (const type of ['input', 'change'])
    field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
}

export function focus(element: Element, index: number): Refusal | undefined {
  if (isDisabled(element)) return { refusal: `[${index}] is disabled.` };
  noteUse(element);
  (element as HTMLElement).focus();
  const active = focused();
  const hasFocus = element === document.body || (active && holds(element, active));
  return hasFocus ? undefined : { refusal: `[${index}] does not take the keyboard.` };
}

export function startTyping(field: Element, index: number, text: string) {
  const role = roleOf(field);
  if (role !== 'textbox' && !field.matches('input[type=range]')) {
    const advice = field.localName === 'select' ? 'Use browser_select.' : 'Click it, or choose a textbox.';
    return { refusal: `[${index}] is not a textbox. ${advice}` };
  }
  if (field.matches('[readonly]')) return { refusal: `[${index}] is read-only.` };
  const refusal = focus(field, index);
  if (refusal) return refusal;
  uncloak(field as HTMLElement);
  if (isEditor(field)) {
    getSelection()?.selectAllChildren(field);
    return { by: 'text' as const };
  }
  const input = field as HTMLInputElement;
  const example = FORMATS[input.type];
  if (!example) {
    input.select();
    return { by: input.maxLength === 1 ? ('keys' as const) : ('text' as const) };
  }
  const before = input.value;
  input.value = text;
  if (input.value === '' && text !== '') {
    input.value = before;
    return { refusal: `[${index}] takes a value such as ${example}.` };
  }
  announce(input);
  return { by: 'done' as const };
}

/** Typed from inside the frame, since keys would go wherever the focus had moved meanwhile. */
export async function typeSecret(field: Element, index: number, text: string, secrets: Secrets) {
  if (origin !== secrets.origin) return { refusal: `[${index}] is no longer at ${secrets.origin}.` };
  const ready = startTyping(field, index, '');
  if ('refusal' in ready) return ready;
  remember(secrets.values);
  for (const part of ready.by === 'keys' ? text : [text]) {
    const active = focused();
    if (!(active instanceof HTMLElement) || roleOf(active) !== 'textbox') break;
    cloak(active);
    document.execCommand('insertText', false, part);
    active.dispatchEvent(new KeyboardEvent('keyup', { key: 'Unidentified', bubbles: true, composed: true }));
    await pause();
  }
  return undefined;
}

export function select(list: Element, index: number, wanted: string): Refusal | undefined {
  if (!(list instanceof HTMLSelectElement))
    return { refusal: `[${index}] is not a plain list. Click it, then click the option.` };
  if (isDisabled(list)) return { refusal: `[${index}] is disabled.` };
  const options = [...list.options].filter((option) => !option.matches(':disabled'));
  const option =
    options.find(({ label }) => label === wanted) ??
    options.find(({ label }) => fold(label) === fold(wanted)) ??
    options.find(({ value }) => value === wanted);
  if (!option) return { refusal: `[${index}] has no such option. It has: ${optionsOf(list, 300)}.` };
  focus(list, index);
  option.selected = !list.multiple || !option.selected;
  announce(list);
  return undefined;
}
