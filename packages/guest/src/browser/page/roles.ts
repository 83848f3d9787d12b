import { listening, parentOf } from './dom.ts';

const INPUTS: Record<string, string> = {
  ...{ submit: 'button', button: 'button', reset: 'button', image: 'button' },
  ...{ checkbox: 'checkbox', radio: 'radio', range: 'slider', file: 'file' },
};
const TAGS: Record<string, string> = {
  button: 'button',
  summary: 'button',
  textarea: 'textbox',
  select: 'combobox',
};
const ARIA = new Set(
  'button link checkbox radio switch tab menuitem menuitemcheckbox menuitemradio option treeitem combobox slider'.split(
    ' ',
  ),
);
const NEVER = new Set(['html', 'body', 'form', 'label', 'ul', 'ol', 'table', 'tbody', 'iframe', 'frame']);

/** The role of an element that only a listener or the cursor shows to be a control. */
export const CLICKABLE = 'clickable';

export const isEditor = (element: Element): element is HTMLElement =>
  element instanceof HTMLElement && element.isContentEditable && !element.parentElement?.isContentEditable;

function declaredRole(element: Element): string | undefined {
  const { localName } = element;
  if (element instanceof HTMLInputElement) return INPUTS[element.type] ?? 'textbox';
  if (isEditor(element)) return 'textbox';
  const role = element.getAttribute('role');
  if (role && ARIA.has(role)) return role;
  if (localName === 'a' && (element.hasAttribute('href') || element.hasAttribute('xlink:href')))
    return 'link';
  return Object.hasOwn(TAGS, localName) ? TAGS[localName] : undefined;
}

/** A list or a toolbar often listens for its items. */
function isDelegatedTo(element: Element, parent: Element | null): boolean {
  const isItem = element.localName === 'li' || element.localName === 'tr';
  if (!parent || parent === document.body) return false;
  if (!listening.has(parent)) return element.localName === 'tr' && listening.has(parent.parentNode as Node);
  const isNamed = Object.values((element as HTMLElement).dataset ?? {}).some(Boolean);
  return isItem || (isNamed && parent.childElementCount > 1);
}

export function roleOf(element: Element, style = getComputedStyle(element)): string | undefined {
  const role = declaredRole(element);
  if (role || NEVER.has(element.localName)) {
    const isLooseLabel = element instanceof HTMLLabelElement && !element.control && listening.has(element);
    return isLooseLabel ? CLICKABLE : role;
  }
  const parent = parentOf(element);
  const invites = /pointer|grab|move/.test(style.cursor);
  const isControl =
    listening.has(element) ||
    element.getAttribute('draggable') === 'true' ||
    (invites &&
      (!parent || NEVER.has(parent.localName) || getComputedStyle(parent).cursor !== style.cursor)) ||
    isDelegatedTo(element, parent);
  return isControl ? CLICKABLE : undefined;
}

export const isDisabled = (element: Element) => element.matches(':disabled, [aria-disabled=true]');

export type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

export const isField = (element: Element): element is Field =>
  element.matches('input, textarea, select') && declaredRole(element) !== 'button';

export const labelsOf = (element: Element) => [...((element as Field).labels ?? [])];
