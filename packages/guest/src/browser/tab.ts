import type { Dialog, Frame, Page } from 'puppeteer-core';
import type { Facts, Secrets } from './contract.ts';
import { Traffic } from './traffic.ts';
import { isGone, type PageScripts, Refused, World, wiringOf } from './world.ts';

/** What a window's tabs have in common. */
export interface Commons {
  scripts: PageScripts;
  /** Those typed since the sandbox woke. */
  secrets: Secrets[];
  /** How long a page may take to answer before it counts as hung. */
  hungMs: number;
  /** The first number that is free. */
  next: number;
  /** Things to tell the model with the next view. */
  notes: string[];
}

/** A page's question. Its textbox, OK and Cancel have this number and the next two. */
export interface Question {
  dialog: Dialog;
  index: number;
  answer: string;
  opener?: Facts;
}

/** The tab is past use, and is to be closed. */
export class Broken extends Error {}
/** A dialog has stopped the page's scripts, and ours. */
export class Interrupted extends Error {}

const SETTLE_MS = 30_000;
const TIMERS_MS = 1500;
const MAX_ROUNDS = 5;

export class Tab {
  readonly page: Page;
  readonly traffic: Traffic;
  readonly commons: Commons;
  /** The number by which the model switches to it. */
  index?: number;
  question?: Question;
  /** The control of the action under way, if the gate passed it as having consequences. */
  judged?: Facts;
  /** How far down the last view reached. */
  shownTo = 0;
  /** The number that each child frame's element has in its parent. */
  readonly slots = new Map<Frame, number>();
  readonly #worlds = new Map<Frame, Promise<World>>();
  readonly #homes = new Map<World, [from: number, to: number][]>();
  readonly #waiting = new Set<(error: Error) => void>();
  #broken?: Broken;

  constructor(page: Page, commons: Commons) {
    this.page = page;
    this.commons = commons;
    this.traffic = new Traffic(page);
    page.on('framedetached', (frame) => {
      this.forget(frame);
      this.slots.delete(frame);
    });
    page.on('dialog', (dialog) => this.#onDialog(dialog));
    page.on('error', () => this.#break('The page crashed'));
    page.on('close', () => this.#interrupt(new Interrupted()));
    const { client } = wiringOf(page.mainFrame());
    client.on('Page.frameNavigated', ({ frame }) => frame.parentId || this.forget(page.mainFrame()));
    client.on('Page.javascriptDialogClosed', () => {
      this.question = undefined;
    });
  }

  /** A tab behind another must still draw, and run its timers. */
  async prepare(): Promise<void> {
    await Promise.all([
      this.page.evaluateOnNewDocument(this.commons.scripts.timers),
      this.page.emulateFocusedPage(true),
    ]);
  }

  /** Waits for something that needs the page's thread, which a loop, a crash or a dialog can hold for ever. */
  guard<Result>(work: Promise<Result>, ms = this.commons.hungMs): Promise<Result> {
    const { promise, resolve, reject } = Promise.withResolvers<Result>();
    // Calls are held back while the next page is fetched, and that is no hang.
    const timer = setInterval(() => this.traffic.isBusy || this.#break('The page stopped responding'), ms);
    this.#waiting.add(reject);
    work.then(resolve, reject);
    if (this.#broken || this.question) reject(this.#broken ?? new Interrupted());
    return promise.finally(() => {
      clearInterval(timer);
      this.#waiting.delete(reject);
    });
  }

  /** Works in a frame's document, or in the next one if it has been replaced. */
  async inFrame<Result>(frame: Frame, work: (world: World) => Promise<Result>): Promise<Result> {
    for (let tries = 3; ; tries--) {
      const world =
        this.#worlds.get(frame) ?? World.enter(frame, this.commons.scripts.world, this.commons.secrets);
      this.#worlds.set(frame, world);
      try {
        return await this.guard(world.then(work));
      } catch (error) {
        if (!isGone(error) || error instanceof Refused || tries === 0 || frame.detached) throw error;
        this.forget(frame);
      }
    }
  }

  /** Records that a document has used the numbers up to `next`. */
  claim(world: World, next: number): void {
    if (next <= this.commons.next) return;
    this.#homes.set(world, [...(this.#homes.get(world) ?? []), [this.commons.next, next]]);
    this.commons.next = next;
  }

  /** Works in the document that gave a number, and in no later one. */
  async withControl<Result>(index: number, work: (world: World) => Promise<Result>): Promise<Result> {
    const stale = () => new Refused(`[${index}] is not on this page.`);
    const [world] =
      [...this.#homes].find(([, ranges]) => ranges.some(([from, to]) => index >= from && index < to)) ?? [];
    if (!world) throw stale();
    return this.guard(work(world)).catch((error) => {
      throw isGone(error) && !(error instanceof Refused) ? stale() : error;
    });
  }

  forget(frame: Frame): void {
    this.#worlds.delete(frame);
    for (const world of this.#homes.keys()) if (world.frame === frame) this.#homes.delete(world);
  }

  /** Waits until the page has reacted: for the requests, timers and animations that the action set off. */
  async settle(frame = this.page.mainFrame()): Promise<void> {
    const deadline = performance.now() + SETTLE_MS;
    let timersMs = TIMERS_MS;
    for (let round = 0; round < MAX_ROUNDS; round++) {
      await this.guard(this.traffic.idle(deadline), SETTLE_MS * 2);
      if (performance.now() >= deadline)
        await wiringOf(this.page.mainFrame()).client.send('Page.stopLoading');
      const began = performance.now();
      for (const each of new Set([frame, this.page.mainFrame()])) {
        await this.inFrame(each, (world) => world.call('quiet', timersMs)).catch((error) => {
          if (!isGone(error)) throw error;
        });
      }
      timersMs = Math.max(50, timersMs - (performance.now() - began));
      if (!this.traffic.isBusy) break;
    }
    if (this.traffic.isBusy || this.traffic.isOverdue)
      this.commons.notes.push('The page is still loading something.');
  }

  #onDialog(dialog: Dialog): void {
    const { commons } = this;
    if (dialog.type() === 'alert' || dialog.type() === 'beforeunload') {
      if (dialog.type() === 'alert' && commons.notes.length < 10)
        commons.notes.push(`The page said: ${JSON.stringify(dialog.message().slice(0, 1000))}`);
      dialog.accept().catch(() => {});
      return;
    }
    this.question = { dialog, index: commons.next, answer: dialog.defaultValue(), opener: this.judged };
    commons.next += 3;
    this.#interrupt(new Interrupted());
  }

  #break(reason: string): void {
    this.#broken ??= new Broken(
      `${reason}, so its tab was closed. What you last did may or may not have taken effect.`,
    );
    this.#interrupt(this.#broken);
  }

  #interrupt(error: Error): void {
    for (const reject of this.#waiting) reject(error);
  }
}
