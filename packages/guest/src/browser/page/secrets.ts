// The secrets that have been typed at this origin. A frame of another origin is never told them.
import type { Secrets } from '../contract.ts';

const handles = new Map<string, string>();
const fields = new WeakSet<Element>();
const stop = (event: Event) => {
  event.preventDefault();
  event.stopImmediatePropagation();
};

export function remember(values: Secrets['values']): void {
  for (const { value, handle } of values) handles.set(value, handle);
  // The clipboard would carry one to another site.
  if (values.length > 0) for (const type of ['copy', 'cut']) addEventListener(type, stop, true);
}

export function conceal(text: string): string {
  let rest = text;
  for (const [value, handle] of handles) rest = rest.replaceAll(value, () => handle);
  return rest;
}

/** Draws a field as a password, even if the page then offers to show it. */
export function cloak(field: HTMLElement): void {
  fields.add(field);
  field.style.setProperty('-webkit-text-security', 'disc', 'important');
}

export function uncloak(field: HTMLElement): void {
  if (fields.delete(field)) field.style.removeProperty('-webkit-text-security');
}

export function isSecretField(field: Element): boolean {
  // Once a password field, always one: the owner may have typed into it.
  if (field instanceof HTMLInputElement && field.type === 'password') fields.add(field);
  return fields.has(field);
}
