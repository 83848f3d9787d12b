// What the server needs to know of a control to judge it, and to show it on a card.
import type { Facts, FormField } from '../contract.ts';
import { amountsIn, TOTAL } from '../money.ts';
import { facesOf } from './cover.ts';
import { isShown, lineage, listening } from './dom.ts';
import { contentOf, labelsFor, nameOf } from './names.ts';
import { rowOf } from './numbers.ts';
import { isEditor, isField, roleOf } from './roles.ts';
import { linesIn, tidy, withoutClocks } from './text.ts';

const MAX_NEAR_CHARS = 1000;
const MAX_SEARCHED_CHARS = 20_000;
const MAX_FIELDS = 1000;
const MAX_FIELD_CHARS = 20_000;
const MAX_LINK_CHARS = 16_384;
const FIELDS = 'input, textarea, select, [contenteditable]';
const SUBMITS = 'button:not([type=button], [type=reset]), input[type=submit], input[type=image]';
const DIALOG = 'dialog, [role=dialog], [role=alertdialog], [aria-modal=true]';

const formOf = (element: Element) =>
  (element as HTMLInputElement).form ?? lineage(element).find((outer) => outer instanceof HTMLFormElement);

// A field named "action" or "elements" hides the form's own property.
const membersOf = (form: HTMLFormElement): Element[] => [
  ...Reflect.get(HTMLFormElement.prototype, 'elements', form),
  ...Element.prototype.querySelectorAll.call(form, '[contenteditable]'),
];
const attribute = (element: Element, name: string) => Element.prototype.getAttribute.call(element, name);

/** Many pages have no form, only fields and a button that stand together. */
function groupOf(element: Element, partner: string): Element | undefined {
  return lineage(element)
    .slice(1, 5)
    .find(
      (outer) =>
        outer.textContent.length <= MAX_NEAR_CHARS && [...outer.querySelectorAll(partner)].some(isShown),
    );
}

function toField(element: Element): FormField[] {
  if ((!isField(element) && !isEditor(element)) || facesOf(element).length === 0) return [];
  const type = isEditor(element) ? 'textarea' : (element as HTMLInputElement).type;
  const isChoice = type === 'checkbox' || type === 'radio';
  if (isChoice && !element.matches(':checked')) return [];
  const hints = tidy(['name', 'id', 'autocomplete'].map((name) => element.getAttribute(name)).join(' '), 200);
  return [
    { label: nameOf(element), type, hints, value: isChoice ? '✓' : contentOf(element, MAX_FIELD_CHARS) },
  ];
}

/** Of a very long form the filled ones come first, since a Commit is bound to those. */
function fieldsOf(members: Element[]): FormField[] {
  const fields = members.flatMap(toField);
  if (fields.length > MAX_FIELDS) fields.sort((a, b) => Number(!a.value) - Number(!b.value));
  return fields.slice(0, MAX_FIELDS);
}

/** The nearest lines that name a sum. Outside a list's row, the page's totals too. */
export function amountsAround(element: Element, isInRow = false): string[] {
  const found: string[] = [];
  const outers = lineage(element).filter((outer) => outer.textContent.length < 20 * MAX_SEARCHED_CHARS);
  const priced = (outer: Element) =>
    linesIn(outer, MAX_SEARCHED_CHARS).flatMap((line, at, lines) => {
      const [amount] = amountsIn(line);
      // A sum that stands alone is named by the line before it.
      return amount ? tidy(amount === line && at > 0 ? `${lines[at - 1]} ${line}` : line, 200) : [];
    });
  const nearest = outers.find((outer) => amountsIn(outer.textContent).length > 0 || outer.shadowRoot);
  if (nearest) found.push(...priced(nearest));
  const page = outers.at(-1);
  if (nearest && page && !(isInRow && found.length > 0))
    found.push(...priced(page).filter((line) => found.length === 0 || TOTAL.test(line)));
  const lines = [...new Set(found.map(withoutClocks))];
  return [...lines.filter((line) => TOTAL.test(line)), ...lines.filter((line) => !TOTAL.test(line))].slice(
    0,
    20,
  );
}

function plainHref(element: Element): string | undefined {
  if (!(element instanceof HTMLAnchorElement) || !element.protocol.startsWith('http')) return undefined;
  const isScripted =
    /^#?$/.test(element.getAttribute('href') ?? '') ||
    element.matches('[onclick], [role=button], [data-method], [data-turbo-method], [hx-post], [hx-delete]') ||
    (listening.has(element) && element.pathname === location.pathname);
  return isScripted ? undefined : tidy(element.pathname + element.search + element.hash, 500);
}

function linkAround(element: Element): string | undefined {
  const anchor = lineage(element).find((outer) => outer instanceof HTMLAnchorElement);
  return anchor?.protocol.startsWith('http') ? anchor.href.slice(0, MAX_LINK_CHARS) : undefined;
}

function enterButton(field: Element, form: HTMLFormElement | undefined): Element | undefined {
  const submit = form && membersOf(form).find((member) => member.matches(SUBMITS));
  if (submit) return submit;
  const group = groupOf(field, 'button, [role=button], input[type=button], input[type=submit]');
  const buttons = [...(group?.querySelectorAll('*') ?? [])].filter(
    (each) => roleOf(each) === 'button' && isShown(each),
  );
  // The main button of a group tends to be its last.
  return buttons.at(-1);
}

export function factsOf(element: Element): Facts {
  const form = formOf(element);
  const isInput = isField(element) || isEditor(element);
  const button = isInput ? enterButton(element, form) : element;
  const href = plainHref(element);
  const row = rowOf(element);
  const isInRow = row !== undefined && (!form || row.matches('tr, li') || !form.contains(row));
  const group =
    form ?? lineage(element).find((outer) => outer.matches(DIALOG)) ?? row ?? groupOf(element, FIELDS);
  const members = form
    ? membersOf(form)
    : [...(group?.querySelectorAll(FIELDS) ?? (isInput ? [element] : []))];
  const context =
    (isInRow && amountsIn(row.textContent).length > 0 ? row : undefined) ??
    (form && row?.contains(form) ? row : group) ??
    element.parentElement ??
    element;
  const lines = linesIn(context, MAX_NEAR_CHARS);
  const own = (name: string) =>
    (button && attribute(button, `form${name}`)) ?? (form && attribute(form, name));
  const target = URL.parse(own('action') ?? '', document.baseURI);
  return {
    ...labelsFor(element),
    origin,
    href,
    link: linkAround(element),
    enter: isInput && button ? labelsFor(button) : undefined,
    submits: form !== undefined && (isInput || element.matches(SUBMITS)),
    form: form && {
      method: tidy(own('method') ?? 'get', 10).toLowerCase(),
      action: tidy(target ? target.origin + target.pathname : '', 500),
      isSearch: lineage(form).some((outer) => outer.matches('search, [role=search]')),
    },
    fields: href ? [] : fieldsOf(members),
    near: withoutClocks(lines.join('\n').slice(0, MAX_NEAR_CHARS).toWellFormed()),
    amounts: href && !row ? [] : amountsAround(href && row ? row : element, isInRow),
  };
}
