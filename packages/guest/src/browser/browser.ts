import { Chromium, type ChromiumSettings } from './chromium.ts';
import type { Inspection, Outcome, Picture, Secrets, Spot } from './contract.ts';
import { pictureOf } from './picture.ts';
import type { Commons } from './tab.ts';
import { type Request, Window } from './window.ts';
import type { PageScripts } from './world.ts';

export interface BrowserSettings extends ChromiumSettings {
  scripts: PageScripts;
  hungMs?: number;
}

/** A conversation, or the direct calls. Its numbers outlive its window, so that none is used twice. */
interface Owner {
  commons: Commons;
  window?: Window;
  turn: Promise<unknown>;
}

/** Windows whose runs have ended stay open for a follow-up, up to this many. */
const MAX_IDLE_WINDOWS = 3;

/** A bot's browser: one profile, and a window for each conversation. */
export class BotBrowser {
  readonly #settings: BrowserSettings;
  readonly #owners = new Map<string, Owner>();
  readonly #idle = new Set<string>();
  readonly #secrets: Secrets[] = [];
  #running?: Promise<Chromium>;
  #front?: Window;

  constructor(settings: BrowserSettings) {
    this.#settings = settings;
  }

  async show(): Promise<void> {
    const { browser } = await this.#chromium();
    if (!browser.targets().some((target) => target.type() === 'page')) await browser.newPage();
  }

  inspect({
    owner,
    spot,
    roomBytes,
  }: {
    owner: string;
    spot?: Spot;
    roomBytes: number;
  }): Promise<Inspection | Outcome> {
    return this.#inTurn(owner, ({ window }) => opened(window).inspect(spot, roomBytes));
  }

  act({ owner: id, ...request }: Request & { owner: string }, signal: AbortSignal): Promise<Outcome> {
    return this.#inTurn(id, async (owner) => {
      if (request.action.type === 'open' && !owner.window?.tab) owner.window = await this.#openWindow(owner);
      if (request.action.type === 'look' && !owner.window?.tab) return { text: NO_PAGE, url: '' };
      const window = opened(owner.window);
      if (this.#front !== window) await window.tab?.page.bringToFront();
      this.#front = window;
      const outcome = await window.act(request, signal);
      return { ...outcome, text: this.#conceal(outcome.text), url: this.#conceal(outcome.url) };
    });
  }

  /** Takes no turn, so that the next action need not wait for it. */
  async picture({ owner, marks }: { owner: string; marks?: 'all' | number }): Promise<Picture> {
    const tab = this.#owners.get(owner)?.window?.tab;
    if (!tab) throw new Error(NO_PAGE);
    // The next action can take the page away midway.
    const take = () => pictureOf(tab, marks);
    return take().catch(take).catch(take);
  }

  async release(id: string): Promise<void> {
    if (this.#owners.get(id)?.window) this.#idle.add(id);
    const [oldest] = this.#idle;
    if (oldest === undefined || this.#idle.size <= MAX_IDLE_WINDOWS) return;
    this.#idle.delete(oldest);
    await this.#owners.get(oldest)?.window?.close();
  }

  async close(): Promise<void> {
    await (await this.#running)?.close();
  }

  #inTurn<Result>(id: string, work: (owner: Owner) => Promise<Result>): Promise<Result> {
    const { scripts, hungMs = 15_000 } = this.#settings;
    const owner = this.#owners.get(id) ?? {
      commons: { scripts, hungMs, secrets: this.#secrets, next: 1, notes: [] },
      turn: Promise.resolve(),
    };
    this.#owners.set(id, owner);
    this.#idle.delete(id);
    const result = owner.turn.then(() => work(owner));
    owner.turn = result.catch(() => {});
    return result;
  }

  async #openWindow({ commons }: Owner): Promise<Window> {
    const chromium = await this.#chromium();
    const window = new Window(chromium, commons);
    await window.adopt(await chromium.browser.newPage({ type: 'window' }));
    return window;
  }

  #chromium(): Promise<Chromium> {
    this.#running ??= Chromium.launch(this.#settings).then(
      (chromium) => {
        chromium.browser.once('disconnected', () => {
          this.#running = undefined;
          for (const owner of this.#owners.values()) owner.window = undefined;
        });
        chromium.downloads.on('begin', (download, frameId) => {
          const windows = [...this.#owners.values()].map(({ window }) => window);
          // A tab that is opened for a download is gone before it is known.
          const window = windows.find((each) => each?.has(frameId)) ?? this.#front;
          window?.downloads.push(download);
          window?.tab?.traffic.gotDownload();
        });
        return chromium;
      },
      (error) => {
        this.#running = undefined;
        throw new Error(`The browser could not start: ${error.message}`);
      },
    );
    return this.#running;
  }

  /** For a secret that one site has passed to another, or put in an address. */
  #conceal(text: string): string {
    return this.#secrets
      .flatMap(({ values }) => values)
      .reduce((rest, { value, handle }) => rest.replaceAll(value, () => handle), text);
  }
}

const NO_PAGE = 'No page is open: none was opened yet, or the browser has restarted. Use browser_open.';

function opened(window: Window | undefined): Window {
  if (!window?.tab) throw new Error(NO_PAGE);
  return window;
}
