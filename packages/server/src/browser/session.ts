import { randomUUID } from 'node:crypto';
import type { Action, Facts, Inspection, Spot } from '@otterbot/guest/browser/contract';
import type { Logger } from 'pino';
import type { Computers } from '../computers/computers.ts';
import type { Guest } from '../computers/guest.ts';
import { DIRECT, isDirect } from '../conversations/kinds.ts';
import type { Clock } from '../core/clock.ts';
import { Fault, toFault } from '../core/errors.ts';
import { piecesOf } from '../core/pace.ts';
import type { Files } from '../files/index.ts';
import type { SecretsStore } from '../secrets/secrets-store.ts';
import type { ToolContext, ToolResult } from '../tools/tool.ts';
import type { Replay, Screenshot, Step } from './replay.ts';
import * as replies from './replies.ts';

export interface SessionDeps {
  computers: Computers;
  files: Files;
  secrets: SecretsStore;
  clock: Clock;
  log: Logger;
  replay: Replay;
}

/** Longer than anything that the guest waits for. */
const ANSWER_MS = 150_000;
/** Between the pictures of a burst of actions, which would otherwise slow them. */
const PAUSE_MS = 750;

/** Direct calls share one window. */
const ownerOf = ({ conversationId }: { conversationId: string }) =>
  isDirect(conversationId) ? DIRECT : conversationId;

/** The server's side of the bots' browsers. */
export class BrowserSessions {
  readonly #deps: SessionDeps;
  /** For each window that is being photographed, the steps that wait for the next picture. */
  readonly #unpictured = new Map<string, Step[]>();

  constructor(deps: SessionDeps) {
    this.#deps = deps;
  }

  /** With no spot, the control that has the keyboard. */
  async inspect(context: ToolContext, spot?: Spot): Promise<Inspection> {
    const request = { owner: ownerOf(context), spot, roomBytes: context.roomBytes };
    const reply = await this.#use(context, (guest, signal) =>
      guest.call('browser.inspect', request, replies.InspectionOrOutcome, signal),
    );
    if ('facts' in reply) return reply;
    throw new Fault('conflict', (await this.#toResult(context, reply)).text);
  }

  async act(context: ToolContext, action: Action, summary: string, expect?: Facts): Promise<ToolResult> {
    const request = { owner: ownerOf(context), action, expect, roomBytes: context.roomBytes };
    const outcome = await this.#use(context, (guest, signal) =>
      guest.call('browser.act', request, replies.Outcome, signal),
    );
    const step = this.#deps.replay.add(context, {
      summary,
      url: outcome.url,
      failed: outcome.failed ?? false,
    });
    // Once the result is on its way.
    setImmediate(() => void this.#photograph(context, step));
    return this.#toResult(context, outcome);
  }

  /** Puts a file where the browser can upload it, and gives its path there. */
  place(context: ToolContext, name: string, content: Uint8Array): Promise<string> {
    const path = `/tmp/upload-${randomUUID()}/${name}`;
    return this.#use(context, async (guest, signal) => {
      // An empty file has no pieces.
      await guest.send('files.append', { path, bytes: new Uint8Array() }, signal);
      for await (const [bytes] of piecesOf(content))
        await guest.send('files.append', { path, bytes }, signal);
      return path;
    });
  }

  /** Undefined if it shows a stored secret that the browser did not know to blank out. */
  async screenshot(context: ToolContext, marks?: 'all' | number): Promise<Screenshot | undefined> {
    const request = { owner: ownerOf(context), marks };
    const { text, ...picture } = await this.#use(context, (guest, signal) =>
      guest.call('browser.picture', request, replies.Picture, signal),
    );
    return this.#deps.secrets.redact(text, context.agent.id) === text ? picture : undefined;
  }

  /** Steps that come faster than pictures can be taken share the next one. */
  async #photograph(context: ToolContext, step: Step): Promise<void> {
    const { computers, replay, clock, log } = this.#deps;
    const key = `${context.agent.id} ${ownerOf(context)}`;
    if (this.#unpictured.get(key)?.push(step)) return;
    const waiting = [step];
    this.#unpictured.set(key, waiting);
    try {
      while (waiting.length > 0) {
        const steps = waiting.splice(0);
        // It outlasts the run, and wakes nothing.
        const afterwards = { ...context, signal: AbortSignal.timeout(ANSWER_MS) };
        const isAwake = computers.awake(context.agent.id, 'browser');
        const picture = isAwake && (await this.screenshot(afterwards).catch(() => undefined));
        for (const each of steps) await replay.illustrate(each, picture);
        await clock.sleep(PAUSE_MS);
      }
    } catch (error) {
      log.warn({ err: error }, 'screenshot not stored');
    } finally {
      this.#unpictured.delete(key);
    }
  }

  async #toResult(
    context: ToolContext,
    { text, failed, url, downloads = [] }: typeof replies.Outcome._output,
  ): Promise<ToolResult> {
    const [notes, files]: [string[], string[]] = [[], []];
    for (const { name, bytes } of downloads) {
      try {
        if ((context.agent.policy['file-write'] ?? 'allow') !== 'allow')
          throw new Fault('forbidden', 'You may not write files unasked.');
        files.push(await this.#deps.files.saveNew(context, 'downloads', name, bytes));
        notes.push(`Downloaded ${files.at(-1)} (${bytes.length} bytes).`);
      } catch (error) {
        notes.push(`The download ${JSON.stringify(name)} was not saved. ${toFault(error).message}`);
      }
    }
    const details = files.length > 0 ? { files } : undefined;
    return { text: [...notes, text].join('\n'), failed, isView: true, details, page: url };
  }

  #use<Result>(context: ToolContext, work: (guest: Guest, signal: AbortSignal) => Promise<Result>) {
    return this.#deps.computers.use(context, 'browser', (guest, signal) =>
      work(guest, AbortSignal.any([signal, AbortSignal.timeout(ANSWER_MS)])),
    );
  }
}
