/**
 * xterm.js styles itself with style elements and attributes, which the app's Content Security Policy forbids.
 * Until the returned function is called, this puts the same rules through the CSS object model. It has to be
 * done on the real document: xterm.js 6 heeds its `documentOverride` option only in part.
 */
export function divertStyles(): () => void {
  const sheets = new Set<CSSStyleSheet>();
  const create = document.createElement.bind(document);

  function createStyle(): HTMLElement {
    const sheet = new CSSStyleSheet();
    sheets.add(sheet);
    document.adoptedStyleSheets.push(sheet);
    return Object.defineProperty(create('template'), 'textContent', {
      set: (rules) => sheet.replaceSync(rules),
    });
  }

  function createSpan(): HTMLElement {
    const span = create('span');
    span.setAttribute = (name, value) => {
      if (name === 'style') span.style.cssText = value;
      else Element.prototype.setAttribute.call(span, name, value);
    };
    return span;
  }

  function createElement(tag: string, options?: ElementCreationOptions): HTMLElement {
    if (tag === 'style') return createStyle();
    return tag === 'span' ? createSpan() : create(tag, options);
  }

  Object.assign(document, { createElement });
  return () => {
    Reflect.deleteProperty(document, 'createElement');
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => !sheets.has(sheet));
  };
}
