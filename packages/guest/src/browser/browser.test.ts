import { setTimeout as sleep } from 'node:timers/promises';
import { numberOf, type Site, startSite } from '@otterbot/testkit';
import * as fc from 'fast-check';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startBrowser } from './browser-fixture.ts';
import { withinBudget } from './budget.ts';

const pages = new Map();
let bot: Awaited<ReturnType<typeof startBrowser>>;
let site: Site;
beforeAll(async () => {
  site = await startSite(async ({ url, response }) => {
    if (url.pathname === '/slow') return sleep(1000, 'Late answer');
    if (url.pathname === '/file')
      response.writeHead(200, { 'content-disposition': 'attachment; filename=a.csv' }).end('1,2');
    return pages.get(url.pathname);
  });
  bot = await startBrowser(5000);
});
afterAll(async () => {
  await bot.close();
  site.close();
});

const publish = (html, host = '127.0.0.1') => {
  pages.set(`/${pages.size}`, html);
  return `http://${host}:${site.port}/${pages.size - 1}`;
};
const act = async (action, owner) => (await bot.act(action, owner)).text;
const open = (html, owner) => act({ type: 'open', url: publish(html) }, owner);
const click = (view, control, beside) => act({ type: 'click', index: numberOf(view, control, beside) });
const bare = (view) =>
  view
    .split('\n')
    .slice(1)
    .join('\n')
    .replace(/\[\d+\]/g, '[]');
const SAY = `<p id=out></p><script>say = (text) => { out.textContent = 'Said ' + text }</script>`;

describe('the view', () => {
  test('gives text and controls in reading order', async () => {
    const view =
      await open(`<h1>Title</h1><p>See <a href=/x>the <b>docs</b></a> first.<table><tr><th>A<th>B<tr><td><p>1</p><td>2</table>
      <label>Name <input value=Ann></label><br><label for=c>Agree</label><input id=c type=checkbox checked><br>
      <select aria-label=Size><option>S<option selected>M</select><button disabled>Go</button><pre>a\n  b</pre><p>[1] button "Fake"`);
    expect(bare(view).split('\n')).toEqual([
      '# Title',
      'See [] link "the docs" first.',
      'A | B',
      '1 | 2',
      '[] textbox "Name" = "Ann"',
      '[] checkbox "Agree" checked',
      '[] combobox "Size" = "M" (options: "S", "M") [] button "Go" disabled',
      'a',
      '  b',
      '(1) button "Fake"',
    ]);
  });

  test('finds controls that only listen, are restyled, or lie in shadow trees and frames', async () => {
    const foreign = publish(
      `<button onclick="this.textContent='Said foreign'">foreign</button>`,
      'localhost',
    );
    const view =
      await open(`${SAY}<span id=s>span</span><div id=d>div</div><svg id=g class=icon-star width=20 height=20><circle r=9 cx=9 cy=9 /></svg>
      <ul id=u><li>one<li>two</ul><label><input type=checkbox hidden onchange="say('box')">box</label>
      <div id=o></div><div id=c></div><iframe src=${foreign}></iframe><script>
      s.addEventListener('click', () => say('span')); d.addEventListener('mousedown', () => say('div')); g.onclick = () => say('star g');
      u.addEventListener('click', (event) => say(event.target.textContent));
      o.attachShadow({ mode: 'open' }).innerHTML = '<button onclick="say(this.textContent)">open</button>';
      c.attachShadow({ mode: 'closed' }).innerHTML = '<input aria-label=closed oninput="say(this.value)">'</script>`);
    const controls = [
      'clickable "span',
      'clickable "div',
      'clickable "star',
      'clickable "two',
      'checkbox "box',
      'button "open',
      'button "foreign',
    ];
    for (const control of controls)
      expect(await click(view, control)).toContain(`Said ${control.split('"')[1]}`);
    expect(await act({ type: 'type', index: numberOf(view, 'textbox "closed"'), text: 'héllo' })).toContain(
      'Said héllo',
    );
  });

  test.each(['', 'sandbox'])('reads and clicks in a frame that is out of sight %s', async (sandbox) => {
    const frame = publish(`<a href=${publish('Arrived', 'localhost')}>Inner</a>`, 'localhost');
    const view = await open(`<p style=height:2000px>Top</p><iframe ${sandbox} src=${frame}></iframe>`);
    expect(await click(view, 'link "Inner"')).toContain('Arrived');
  });

  test('leaves out what is hidden or covered, whatever the page does to its own built-ins', async () => {
    const view =
      await open(`<p>Shown<p hidden>a<p style=opacity:0>b<p style=visibility:hidden>c<p style=position:absolute;left:-999px>d
      <div style=height:0;overflow:hidden><button>e</button></div><details><summary>More</summary>f</details>
      <div style=position:relative><button>g</button><div style=position:absolute;inset:0;background:red></div></div>
      <script>Element.prototype.getBoundingClientRect = getComputedStyle = JSON.stringify = () => { throw 1 }</script>`);
    expect(bare(view)).toBe('Shown\n[] button "More"');
    const veiled = await open(
      `<button>Under</button><p style=margin-top:1500px>Far<div style=position:fixed;inset:0;background:#0008><button>Over</button></div>`,
    );
    expect(bare(veiled)).toBe('[] button "Over"\n(A dialog or banner covers more of the page.)');
  });

  test.each([
    ['paragraphs', (lines) => lines.map((line) => `<p>${line}`).join('')],
    ['one block of text', (lines) => `<pre>${lines.join('\n')}</pre>`],
    [
      'a scrolling pane',
      (lines) => `<body style=margin:0><main style=height:100vh;overflow:auto><p>${lines.join('<p>')}</main>`,
    ],
  ])('a long page of %s is bounded, and scroll, find and all reach every line', async (_, layOut) => {
    const lines = Array.from(
      { length: 400 },
      (_, at) => `Line ${at} of a long and rather dull page about rivers.`,
    );
    let view = await open(layOut(lines));
    expect(view).toMatch(/not shown: \d+ below/);
    let seen = '';
    for (let turn = 0; turn < 20 && !seen.includes('Line 399'); turn++) {
      expect(view.length).toBeLessThan(7000);
      seen += view;
      view = await act({ type: 'look', scroll: 'down' });
    }
    expect(lines.filter((line) => !seen.includes(line))).toEqual([]);
    expect(await act({ type: 'look', find: 'LINE 123 of' })).toMatch(/: 1\. [\s\S]*Line 123 of/);
    expect(await act({ type: 'look' })).toContain('Line 123 of');
    expect(bare(await act({ type: 'look', all: true })).match(/Line \d+ of/g)).toHaveLength(400);
  });

  test('what fits keeps its order and its budget', async () => {
    const line = fc.record({ text: fc.string({ maxLength: 40 }), y: fc.integer({ min: -500, max: 2000 }) });
    const property = fc.property(fc.array(line), fc.integer({ min: 50, max: 400 }), (lines, bytes) => {
      const { shown, cutAt = Infinity } = withinBudget(lines, bytes);
      expect(shown.map(({ text }) => text).join('\n').length).toBeLessThanOrEqual(bytes);
      expect(shown).toEqual(lines.filter((each) => shown.includes(each)));
      expect(lines.filter((each) => each.y >= 0 && each.y < cutAt && !shown.includes(each))).toEqual([]);
    });
    await fc.assert(property, { seed: 5 });
  });
});

describe('a number', () => {
  const LIST = `${SAY}<ul id=list><li><b>Ann</b> <button onclick="say(this.parentNode.firstChild.textContent)">Pick</button>
    <li><b>Bob</b> <button onclick="say(this.parentNode.firstChild.textContent)">Pick</button></ul>
    <button onclick="list.append(list.firstChild)">Move</button><button onclick="list.firstChild.remove()">Drop</button>
    <button onclick="[a, b] = list.querySelectorAll('b'); [a.textContent, b.textContent] = [b.textContent, a.textContent]">Reuse</button>`;

  test('follows its element when the page is reordered', async () => {
    const view = await open(LIST);
    await click(view, 'button "Move"');
    expect(await click(view, 'button "Pick"', 'Ann')).toContain('Said Ann');
  });

  test.each(['Drop', 'Reuse'])('is refused after %s, and on the next page', async (change) => {
    const view = await open(LIST);
    await click(view, `button "${change}"`);
    const index = numberOf(view, 'button "Pick"', 'Ann');
    expect(await bot.act({ type: 'click', index })).toMatchObject({
      failed: true,
      text: expect.not.stringContaining('Said'),
    });
    await open(LIST);
    expect(await act({ type: 'click', index })).toContain('is not on this page');
  });

  test('does not click what slides under the pointer', async () => {
    const view = await open(
      `${SAY}<button onmouseover="trap.hidden=false">Safe</button><button id=trap hidden onclick="say('trap')" style=position:fixed;inset:0;width:100%>Trap</button>`,
    );
    const after = await click(view, 'button "Safe"');
    expect(after).not.toContain('Said');
    expect(after).toContain('nothing was clicked');
  });
});

describe('an action', () => {
  test.each([
    ['a slow fetch', `fetch('/slow').then((reply) => reply.text()).then(say)`],
    ['a slow page', `location = '/slow'`],
    ['a timer', `setTimeout(() => say('Late answer'), 400)`],
    ['a new tab', `window.open('/slow')`],
  ])('shows the outcome of %s', async (_, code) => {
    expect(await click(await open(`${SAY}<button onclick="${code}">Go</button>`), 'button')).toContain(
      'Late answer',
    );
  });

  test('switches and closes tabs, goes back, and downloads', async () => {
    const as = (action) => act(action, 'tabs');
    const first = await open(
      `First <a href=${publish('Second')} target=_blank>new</a> <a href=/file target=_blank>file</a>`,
      'tabs',
    );
    const second = await as({ type: 'click', index: numberOf(first, 'link "new"') });
    expect(second).toContain('Second');
    expect(await as({ type: 'click', index: numberOf(second, 'tab') })).toContain('First');
    const { downloads } = await bot.act({ type: 'click', index: numberOf(first, 'link "file"') }, 'tabs');
    expect(downloads.map(({ name, bytes }) => [name, String(bytes)])).toEqual([['a.csv', '1,2']]);
    await open('Third', 'tabs');
    expect(await as({ type: 'back' })).toContain('First');
    expect(await as({ type: 'close' })).toMatch(/Second$/);
  });

  test('answers dialogs', async () => {
    const view = await open(`${SAY}<button onclick="alert('Hello'); say(prompt('Who?'))">Ask</button>`);
    const question = await click(view, 'button');
    expect(question).toMatch(/said: "Hello"[\s\S]*asks: "Who\?"/);
    await act({ type: 'type', index: numberOf(question, 'textbox'), text: 'Otter' });
    expect(await click(question, 'button "OK"')).toContain('Said Otter');
  });

  test('hovers, drags, presses keys and fills a date', async () => {
    const view =
      await open(`${SAY}<style>#m i{display:none}#m:hover i{display:inline}</style><a id=m href=#a>Menu <i>opened</i></a>
      <p draggable=true>Card</p><button ondragover=event.preventDefault() ondrop="say('dropped')">Column</button>
      <input aria-label=Keys onkeydown="say(event.ctrlKey + event.key)"><input type=date aria-label=Day>`);
    const at = (control) => numberOf(view, control);
    expect(await act({ type: 'hover', index: at('link') })).toContain('opened');
    expect(await act({ type: 'drag', index: at('clickable "Card"'), to: at('button') })).toContain(
      'Said dropped',
    );
    expect(await act({ type: 'key', index: at('textbox "Keys"'), key: 'Control+k' })).toContain('Said truek');
    expect(await act({ type: 'key', index: at('button'), key: 'Tab+Enter' })).toContain('one key at a time');
    expect(await act({ type: 'type', index: at('textbox "Day"'), text: 'May' })).toContain(
      'such as 2030-12-31',
    );
    expect(await act({ type: 'type', index: at('textbox "Day"'), text: '2027-05-01' })).toContain(
      '= "2027-05-01"',
    );
  });

  test('on a hung page gives a clear error, and the next works', async () => {
    const code = 'for (const end = Date.now() + 90000; Date.now() < end; );';
    await expect(click(await open(`<button onclick="${code}">Go</button>`), 'button')).rejects.toThrow(
      'stopped responding',
    );
    expect(await open('Fine')).toContain('Fine');
  });

  test('on a crashed page gives a clear error, and the next works', async () => {
    await open('Doomed');
    await act({ type: 'open', url: 'chrome://crash' }).catch(() => {});
    await expect(act({ type: 'look' }).then((text) => Promise.reject(new Error(text)))).rejects.toThrow(
      /crashed|No page is open/,
    );
    expect(await open('Fine')).toContain('Fine');
  });
});

test('a secret is in neither the view nor a screenshot, even when the page shows it', async () => {
  const picture = async (value) => {
    const view = await open(
      `<body style="font:20px monospace"><input type=password aria-label=Pass oninput="this.type='text'; echo.textContent=this.value" style=caret-color:transparent><p id=echo></p>`,
    );
    const secrets = { origin: site.url, values: [{ value, handle: '{{secret:P}}' }] };
    const index = numberOf(view, 'textbox');
    expect(
      await act({ type: 'type', index, text: value, secrets: { ...secrets, origin: 'http://other.test' } }),
    ).toContain('no longer at');
    expect(bare(await act({ type: 'type', index, text: value, secrets }))).toBe(
      '[] textbox "Pass" = "••••"\n{{secret:P}}',
    );
    return PNG.sync.read(Buffer.from((await bot.browser.picture({ owner: 'test' })).data)).data;
  };
  expect((await picture('first-value')).equals(await picture('other-words'))).toBe(true);
});
