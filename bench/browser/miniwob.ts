// Scripted policies that see only the page view. They measure the tools, not a model.
import { otterbotOn } from './drivers.ts';
import { miniwob } from './outside.ts';

const SEEDS = 10;
const START = `<script>addEventListener('load', () => {
  const end = core.endEpisode;
  core.endEpisode = (...args) => { end(...args); fetch('/end' + location.search + '&won=' + (WOB_DONE_GLOBAL && WOB_RAW_REWARD_GLOBAL === 1)); };
  for (const id of ['reward-display', 'click-canvas']) document.getElementById(id)?.style.setProperty('display', 'none');
  Math.seedrandom(Number(location.search.slice(6))); core.EPISODE_MAX_TIME = 60000; core.startEpisodeReal();
})</script>`;

interface Control {
  index: number;
  role: string;
  name: string;
  value: string;
  line: string;
}

class Episode {
  view: string;
  readonly goal: string;
  readonly quoted: string[];
  readonly #tool: (name: string, args: object) => Promise<string>;

  constructor(view: string, tool: (name: string, args: object) => Promise<string>) {
    this.view = view;
    this.goal = view.split('\n')[1] ?? '';
    this.quoted = [...this.goal.matchAll(/"(.*?)"/g)].map(([, text = '']) => text);
    this.#tool = tool;
  }

  all(role = /./, name?: string | RegExp): Control[] {
    const pattern = /\[(\d+)\] (\w+) ("(?:[^"\\]|\\.)*")(?: \w+)?(?: = ("(?:[^"\\]|\\.)*"))?/g;
    return this.view
      .split('\n')
      .flatMap((line) =>
        [...line.matchAll(pattern)].map(([, index, role = '', name = '', value = '""']) => ({
          index: Number(index),
          role,
          name: JSON.parse(name),
          value: JSON.parse(value),
          line,
        })),
      )
      .filter(
        (each) =>
          role.test(each.role) &&
          (name instanceof RegExp ? name.test(each.name) : (name ?? each.name) === each.name),
      );
  }

  async use(tool: string, control: Control | undefined, args = {}): Promise<void> {
    if (!control) throw new Error('The control is not in the view.');
    this.view = await this.#tool(tool, { index: control.index, ...args });
  }

  click = (role: RegExp, name?: string | RegExp) => this.use('browser_click', this.all(role, name)[0]);
  type = (at: number, text = '') => this.use('browser_type', this.all(/textbox/).at(at), { text });
  submit = () => this.click(/button|clickable|tab/, /^(submit|login|search|go!?)$/i);
  part = (pattern: RegExp) => pattern.exec(this.goal)?.[1] ?? '';
}

async function checkboxes(page: Episode) {
  const names = page.part(/Select (.*) and click/).split(', ');
  for (const name of names) if (name !== 'nothing') await page.click(/checkbox|radio/, name);
  await page.submit();
}

async function fillIn(page: Episode, ...texts: (string | undefined)[]) {
  for (const [at, text] of texts.entries()) await page.type(at, text);
  await page.submit();
}

const POLICIES: Record<string, (page: Episode) => Promise<unknown>> = {
  'click-button': (page) => page.click(/button/, page.quoted[0]),
  'click-button-sequence': (page) => page.click(/button/, 'ONE').then(() => page.click(/button/, 'TWO')),
  'click-checkboxes': checkboxes,
  'click-checkboxes-large': checkboxes,
  'click-option': checkboxes,
  'click-dialog': (page) => page.click(/button/, /close/i),
  'click-widget': (page) => {
    const [kind = ''] = page.quoted;
    if (!kind.startsWith('text')) return page.click(new RegExp(kind));
    return page.use(
      'browser_click',
      page.all(/textbox/).find(({ line }) => line.includes('multiline') === (kind === 'textarea')),
    );
  },
  'enter-text': (page) => fillIn(page, page.quoted[0]),
  'enter-password': (page) => fillIn(page, page.quoted[0], page.quoted[0]),
  'login-user': (page) => fillIn(page, ...page.quoted),
  'choose-list': (page) =>
    page
      .use('browser_select', page.all(/combobox/)[0], { option: page.part(/Select (.*) from the list/) })
      .then(page.submit),
  'simple-arithmetic'(page) {
    const [, a, sign, b] = /(-?\d+) ([-+x]) (-?\d+) =/.exec(page.view) ?? [];
    return fillIn(
      page,
      String(sign === 'x' ? Number(a) * Number(b) : Number(a) + Number(b) * (sign === '+' ? 1 : -1)),
    );
  },
  'read-table': (page) =>
    fillIn(page, new RegExp(`^${page.part(/value of (.*) into/)} \\| (.*)`, 'm').exec(page.view)?.[1]),
  'copy-paste': (page) => {
    const boxes = page.all(/textbox/);
    const source = boxes.findIndex(({ value }) => value !== '');
    return page.type(1 - source, boxes[source]?.value).then(page.submit);
  },
  async 'multi-layouts'(page) {
    const [, genre, director, year] =
      /for (.*) movies directed by (.*) from year (\d+)/.exec(page.goal) ?? [];
    const body = page.view.split('\n').slice(2).join('\n');
    const wanted = [
      [/genre/i, genre],
      [/director/i, director],
      [/year|date/i, year],
    ] as const;
    await fillIn(
      page,
      ...wanted.toSorted(([a], [b]) => body.search(a) - body.search(b)).map(([, text]) => text),
    );
  },
  'click-tab': (page) => page.click(/./, page.part(/(Tab #\d)/)),
  'click-collapsible': (page) => page.click(/./, /^Section/).then(page.submit),
  async 'use-autocomplete'(page) {
    const [start = '', end = ''] = page.quoted;
    await page.type(0, start);
    await page.use(
      'browser_click',
      page.all(/clickable|option|menuitem/).find(({ name }) => name.startsWith(start) && name.endsWith(end)),
    );
    await page.submit();
  },
  async 'search-engine'(page) {
    const rank = Number(page.part(/the (\d+)\w\w search/)) - 1;
    await fillIn(page, page.quoted[0]);
    if (rank >= 3) await page.click(/link/, String(Math.floor(rank / 3) + 1));
    await page.use('browser_click', page.all(/link/, /\p{L}/u)[rank % 3]);
  },
  'click-link': (page) => page.click(/clickable|link/, page.quoted[0]),
  async 'click-tab-2'(page) {
    for (const tab of page.all(/./, /^Tab #/))
      if (page.all(/clickable/, page.quoted[0]).length === 0) await page.click(/./, tab.name);
    await page.click(/clickable/, page.quoted[0]);
  },
  async 'navigate-tree'(page) {
    const opened = new Set<number>();
    for (let turn = 0; turn < 30 && page.all(/./, page.quoted[0]).length === 0; turn++) {
      const closed = page.all(/./, /expandable/).find(({ index }) => !opened.has(index));
      opened.add(closed?.index ?? 0);
      await page.use('browser_click', closed);
    }
    await page.use('browser_click', page.all(/./, page.quoted[0]).at(-1));
  },
  async 'ascending-numbers'(page) {
    // After the first, the numbers turn into blank squares, in the same order.
    for (const name of ['1', 'rect', 'rect', 'rect', 'rect']) await page.click(/clickable/, name);
  },
  async 'email-inbox-delete'(page) {
    await page.click(/clickable/, new RegExp(`^${page.part(/email by (.*) and click/)}\\b`));
    await page.click(/clickable/, /trash|delete/);
  },
};

/** The share of episodes won. */
export async function playMiniWob(): Promise<[{ value: number; note: string }]> {
  let result: string | null | undefined;
  const site = await miniwob.serve(START, (url) => {
    if (url.pathname === '/end') result ??= url.searchParams.get('won');
  });
  await using bot = await otterbotOn(site);
  const only = process.env.OTTERBOT_BENCH_TASKS?.split(',');
  const tasks = Object.entries(POLICIES).filter(([task]) => only?.includes(task) ?? true);
  let won = 0;
  for (const [task, policy] of tasks) {
    for (let seed = 0; seed < SEEDS; seed++) {
      result = undefined;
      const page = new Episode(await bot.open(`/miniwob/${task}.html?seed=${seed}`), bot.tool);
      const error = await policy(page).then(() => '', String);
      if (result === 'true') won++;
      else console.error(`Lost ${task}, seed ${seed}. ${error}\n${page.view}`);
    }
  }
  site.close();
  return [
    { value: (100 * won) / (tasks.length * SEEDS), note: `${won} of ${tasks.length * SEEDS}, by scripts` },
  ];
}
