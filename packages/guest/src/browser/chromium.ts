import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser, CDPSession, Protocol } from 'puppeteer-core';
import { SCREEN } from '../protocol.ts';
import { Downloads } from './downloads.ts';

export interface ChromiumSettings {
  /** Holds the profile, the saved cookies and downloads under way. */
  folder: string;
  executablePath: string;
  /** Starts the screen. Without one, Chromium runs unseen. */
  hasScreen(): Promise<boolean>;
  args: string[];
}

const SAVE_EVERY_MS = 5000;
const PREFERENCES = {
  plugins: { always_open_pdf_externally: true },
  credentials_enable_service: false,
  safebrowsing: { enabled: false },
  net: { network_prediction_options: 2 },
  translate: { enabled: false },
  download_bubble: { partial_view_enabled: false },
  profile: { exit_type: 'Normal' },
};
const ARGS = [
  // The sandbox around it allows none of its own.
  ...[
    '--no-sandbox',
    '--test-type',
    '--disable-gpu',
    '--disable-smooth-scrolling',
    '--deny-permission-prompts',
  ],
  ...['--disable-component-update', '--disable-domain-reliability', '--hide-crash-restore-bubble'],
  // Chromium 156 can crash when a minor collection drops the DOM wrappers of a page that has been left.
  '--js-flags=--no-reclaim-unmodified-wrappers',
  // Started so, it outlives its last window.
  '--no-startup-window',
  // It would hold back our reading of the page until the next frame.
  '--disable-features=DeferRendererTasksAfterInput',
  // A page from that cache would come back with its old numbers.
  '--disable-features=BackForwardCache,AutofillServerCommunication,NetworkTimeServiceQuerying',
];

/** One running Chromium, driven over a pipe, so that there is no port for a page to reach. */
export class Chromium {
  readonly browser: Browser;
  readonly downloads: Downloads;
  readonly #session: CDPSession;
  readonly #jar: string;
  #saved = '';
  #saving: Promise<unknown> = Promise.resolve();

  static async launch({ folder, args, hasScreen, executablePath }: ChromiumSettings): Promise<Chromium> {
    const profile = join(folder, 'profile');
    mkdirSync(join(profile, 'Default'), { recursive: true });
    for (const lock of ['Lock', 'Socket', 'Cookie'])
      rmSync(join(profile, `Singleton${lock}`), { force: true });
    writeFileSync(join(profile, 'Default/Preferences'), JSON.stringify(PREFERENCES));
    const [isSeen, { launch }] = await Promise.all([hasScreen(), import('puppeteer-core')]);
    const browser = await launch({
      ...{
        executablePath,
        headless: !isSeen,
        userDataDir: profile,
        pipe: true,
        defaultViewport: null,
        issuesEnabled: false,
      },
      ...{
        handleSIGINT: false,
        handleSIGTERM: false,
        handleSIGHUP: false,
        args: [
          ...ARGS,
          isSeen ? '--start-maximized' : `--window-size=${SCREEN.width},${SCREEN.height}`,
          ...args,
        ],
      },
      ignoreDefaultArgs: [
        '--disable-popup-blocking',
        '--disable-prompt-on-repost',
        '--enable-automation',
        'about:blank',
      ],
      waitForInitialPage: false,
    });
    const chromium = new Chromium(browser, await browser.target().createCDPSession(), folder);
    await Promise.all([chromium.downloads.start(), chromium.#restoreCookies()]);
    // For a sign-in that the owner makes by hand.
    const timer = setInterval(() => chromium.saveCookies(), SAVE_EVERY_MS).unref();
    browser.once('disconnected', () => clearInterval(timer));
    return chromium;
  }

  private constructor(browser: Browser, session: CDPSession, folder: string) {
    this.browser = browser;
    this.downloads = new Downloads(session, join(folder, 'downloads'));
    this.#session = session;
    this.#jar = join(folder, 'cookies.json');
  }

  /** Chromium writes its own every half minute, and never those of a session, which most sign-ins are. */
  saveCookies(): Promise<unknown> {
    const save = async () => {
      const text = JSON.stringify((await this.#session.send('Storage.getCookies')).cookies);
      if (text === this.#saved) return;
      await writeFile(`${this.#jar}.new`, text, { mode: 0o600, flush: true });
      await rename(`${this.#jar}.new`, this.#jar);
      this.#saved = text;
    };
    this.#saving = this.#saving.then(save).catch(() => {});
    return this.#saving;
  }

  async close(): Promise<void> {
    await this.saveCookies();
    await this.browser.close();
  }

  async #restoreCookies(): Promise<void> {
    const text = readFileSync(this.#jar, { encoding: 'utf8', flag: 'a+' });
    if (!text) return;
    const saved: Protocol.Network.Cookie[] = JSON.parse(text);
    await this.#session.send('Storage.clearCookies');
    // One at a time, or a cookie that is no longer accepted would take the others with it.
    const restore = ({ expires, ...cookie }: Protocol.Network.Cookie) =>
      this.#session.send('Storage.setCookies', {
        cookies: [cookie.session ? cookie : { ...cookie, expires }],
      });
    await Promise.allSettled(saved.map(restore));
  }
}
