// What a control is called, and the state that it is in.
import type { Labels } from '../contract.ts';
import { isDisabled, isEditor, isField, labelsOf, roleOf } from './roles.ts';
import { conceal, isSecretField } from './secrets.ts';
import { cut, linesIn, textIn, tidy } from './text.ts';

export const MAX_NAME = 160;
const MAX_VALUE = 2000;
const SHOWN_OPTIONS = 15;
const ICON_NOISE =
  /^(fa[srlb]?|bi|mdi|glyphicon|material|icons?|ico|lucide|feather|btn|button|svg|png|gif|jpe?g|webp|ui|js|solid|outlined?|regular|.?|.*\d.*)$/i;

const hasWords = (text: string) => /[\p{L}\p{N}]/u.test(text);
const attribute = (element: Element, name: string) => tidy(element.getAttribute(name) ?? '', MAX_NAME);

function spokenName(element: Element): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  const sources = attribute(element, 'aria-labelledby')
    .split(' ')
    .flatMap((id) => root.getElementById(id) ?? []);
  return sources.map((source) => textIn(source, MAX_NAME)).join(' ') || attribute(element, 'aria-label');
}

function writtenName(element: Element): string {
  if (isField(element) || isEditor(element))
    return (
      labelsOf(element)
        .map((label) => textIn(label, MAX_NAME))
        .find(Boolean) ?? ''
    );
  if (!(element instanceof HTMLInputElement)) return textIn(element, MAX_NAME);
  return tidy(element.value || element.alt || (element.type === 'button' ? '' : element.type), MAX_NAME);
}

/** An icon with no label is named by what the page's code calls it. */
function iconName(element: Element): string {
  const parts = [element, ...[...element.querySelectorAll('svg, use, img, i, span')].slice(0, 4)];
  const told = parts.map((part) => attribute(part, 'aria-label') || attribute(part, 'title')).find(Boolean);
  if (told) return told;
  const words = parts.flatMap((part) => {
    const file = (part.getAttribute('src') ?? part.getAttribute('href') ?? '').replace(/^data:.*|\?.*/s, '');
    const names = ['data-icon', 'data-action', 'data-testid', 'name', 'id', 'class'];
    return [...names.map((name) => attribute(part, name)), file.split(/[/#]/).at(-1)]
      .join(' ')
      .split(/[^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu})/u);
  });
  return [...new Set(words.filter((word) => !ICON_NOISE.test(word)))].slice(0, 4).join(' ');
}

export function nameOf(element: Element): string {
  const written = writtenName(element);
  const spoken = spokenName(element);
  if (hasWords(written)) return spoken.toLowerCase().includes(written.toLowerCase()) ? spoken : written;
  const told = spoken || attribute(element, 'placeholder') || attribute(element, 'title');
  if (told || written) return told || written;
  return isField(element) ? attribute(element, 'name') || attribute(element, 'id') : iconName(element);
}

export function labelsFor(element: Element): Labels {
  const name = nameOf(element);
  const written = writtenName(element);
  const others = [
    spokenName(element),
    attribute(element, 'title'),
    hasWords(written) ? written : iconName(element),
  ];
  const aliases = [...new Set(others)].filter((alias) => alias && alias !== name);
  return { role: roleOf(element) ?? 'element', name, aliases };
}

export function contentOf(element: Element, max = MAX_VALUE): string {
  if (element instanceof HTMLSelectElement)
    return tidy([...element.selectedOptions].map(({ label }) => label).join(', '), max);
  if (element.matches('input[type=checkbox], input[type=radio]')) return '';
  if (element instanceof HTMLInputElement && element.files)
    return tidy([...element.files].map(({ name }) => name).join(', '), max);
  const value = isField(element) ? element.value : isEditor(element) ? linesIn(element, max).join('\n') : '';
  if (isSecretField(element)) return value && '••••';
  return cut(conceal(value), max);
}

export function optionsOf(select: HTMLSelectElement, max: number): string {
  const labels = [...select.options].filter(({ disabled, hidden }) => !disabled && !hidden);
  const shown = labels.slice(0, max).map(({ label }) => JSON.stringify(tidy(label, 80)));
  return shown.join(', ') + (labels.length > max ? ` and ${labels.length - max} more` : '');
}

/** What follows a control's name. */
export function stateOf(element: Element): string {
  const content = contentOf(element);
  const type = element instanceof HTMLInputElement ? element.type : '';
  const is = (name: string) => element.getAttribute(`aria-${name}`) === 'true';
  const states = [
    /^(password|date|time|datetime-local|month|week|color)$/.test(type) && type,
    element.localName === 'textarea' && 'multiline',
    content && `= ${JSON.stringify(content)}`,
    (element.matches('input:checked') || is('checked') || is('pressed')) && 'checked',
    is('selected') && 'selected',
    (is('expanded') || element.matches('details[open] > summary')) && 'expanded',
    isDisabled(element) && 'disabled',
    element.matches('input[readonly], textarea[readonly]') && 'readonly',
    element.matches(':user-invalid') &&
      `invalid: ${JSON.stringify(tidy((element as HTMLInputElement).validationMessage, 100))}`,
    element instanceof HTMLSelectElement && `(options: ${optionsOf(element, SHOWN_OPTIONS)})`,
  ];
  return states.map((state) => (state ? ` ${state}` : '')).join('');
}
