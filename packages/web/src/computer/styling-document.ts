/**
 * A document for xterm.js, which styles itself with style elements and attributes. The app's Content
 * Security Policy forbids both, so this puts the same rules through the CSS object model.
 */
export function stylingDocument(): { document: Document; dispose(): void } {
  const sheets = new Set<CSSStyleSheet>();

  function createStyle(): HTMLElement {
    const sheet = new CSSStyleSheet();
    sheets.add(sheet);
    document.adoptedStyleSheets.push(sheet);
    const standIn = document.createElement('template');
    return Object.defineProperty(standIn, 'textContent', { set: (rules) => sheet.replaceSync(rules) });
  }

  function createElement(tag: string): HTMLElement {
    if (tag === 'style') return createStyle();
    const element = document.createElement(tag);
    element.setAttribute = (name, value) => {
      if (name === 'style') element.style.cssText = value;
      else Element.prototype.setAttribute.call(element, name, value);
    };
    return element;
  }

  return {
    document: new Proxy(document, {
      get(real, name) {
        const value = name === 'createElement' ? createElement : Reflect.get(real, name);
        return typeof value === 'function' ? value.bind(real) : value;
      },
    }),
    dispose() {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => !sheets.has(sheet));
    },
  };
}
