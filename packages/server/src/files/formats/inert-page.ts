import type * as Xss from 'xss';
import commonJs from 'xss';
import { decode } from '../../core/charset.ts';

// Its types name exports that Node finds only on the default one.
const xss = commonJs as unknown as typeof Xss;

const PAGE_TAGS = 'html head body main style label button input select option textarea progress meter';
const SVG_TAGS = `svg g defs use symbol marker clippath mask pattern lineargradient radialgradient stop
  path rect circle ellipse line polyline polygon text tspan`;
const TAGS = [...Object.keys(xss.getDefaultWhiteList()), ...`${PAGE_TAGS} ${SVG_TAGS}`.split(/\s+/)];

const LEADS_AWAY = /^on|href$|src|action$|^(ping|poster|background)$/;

const OPTIONS: Xss.IFilterXSSOptions = {
  whiteList: Object.fromEntries(TAGS.map((tag) => [tag, []])),
  stripIgnoreTag: true,
  stripIgnoreTagBody: ['script', 'title'],
  // A style sheet needs its ">".
  escapeHtml: (text) => text.replaceAll('<', '&lt;'),
  onIgnoreTagAttr: (_tag, name, value) =>
    LEADS_AWAY.test(name) && !/^(#|data:image\/)/.test(value)
      ? undefined
      : `${name}="${xss.escapeAttrValue(value)}"`,
};

/**
 * A page with its text, style and drawings, and nothing that leads elsewhere. A CSP is not enough:
 * Chromium looks up and connects to the host of a frame or a `preconnect` link all the same.
 */
export function inertPage(bytes: Uint8Array): string {
  return `<!doctype html>${xss.filterXSS(decode(bytes), OPTIONS)}`;
}
