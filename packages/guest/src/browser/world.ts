import type { CDPSession, Frame, Protocol } from 'puppeteer-core';
import type { Secrets } from './contract.ts';
import type { PageApi, Refusal } from './page-api.ts';

/** The bundles of `page/world.ts` and `page/timers.ts`. */
export interface PageScripts {
  world: string;
  timers: string;
}

/** Why an action was not done. The model is told this, with the page as it stands. */
export class Refused extends Error {}

/** Puppeteer has these on each frame, and does not declare them. Its version is pinned. */
export const wiringOf = (frame: Frame) => frame as unknown as { client: CDPSession; _id: string };

type Answer<Name extends keyof PageApi> = Exclude<Awaited<ReturnType<PageApi[Name]>>, Refusal>;

const POINTER_EVENTS = /^(click|dblclick|(mouse|pointer)(down|up)|contextmenu)$/;
const MAX_NEW_LISTENERS = 2000;

/** Our script in one document. It shares the page's DOM and none of its JavaScript, so the page cannot alter it. */
export class World {
  readonly frame: Frame;
  /** Its listeners have been asked for before. */
  isKnown = false;
  readonly #client: CDPSession;
  readonly #ids: { context: number; api: string; document: string };
  readonly #taught = new Set<number>();

  static async enter(frame: Frame, script: string, secrets: Secrets[]): Promise<World> {
    const { client, _id: frameId } = wiringOf(frame);
    const { executionContextId: contextId } = await client.send('Page.createIsolatedWorld', {
      frameId,
      worldName: 'otterbot',
    });
    const evaluate = async (expression: string) =>
      (await client.send('Runtime.evaluate', { expression, contextId })).result;
    const [api, document, origin] = await Promise.all([
      evaluate(`globalThis.otterbot$ ??= (() => { ${script}; return world.api })()`),
      evaluate('document'),
      evaluate('origin'),
    ]);
    const world = new World(frame, {
      context: contextId,
      api: api.objectId ?? '',
      document: document.objectId ?? '',
    });
    const own = secrets.filter((each) => each.origin === origin.value).flatMap(({ values }) => values);
    if (own.length > 0) await world.call('remember', own);
    return world;
  }

  private constructor(frame: Frame, ids: { context: number; api: string; document: string }) {
    this.frame = frame;
    this.#client = wiringOf(frame).client;
    this.#ids = ids;
  }

  async call<Name extends keyof PageApi>(
    name: Name,
    ...args: Parameters<PageApi[Name]>
  ): Promise<Answer<Name>> {
    const { value } = await this.#invoke(
      name,
      args.map((each) => ({ value: each })),
      { returnByValue: true },
    );
    if (value?.refusal) throw new Refused(value.refusal);
    return value;
  }

  /** Tells the script which elements listen for the pointer, which only the browser knows. True if any were new. */
  async learnListeners(): Promise<boolean> {
    const request = { objectId: this.#ids.document, depth: -1, pierce: true };
    const { listeners } = await this.#client.send('DOMDebugger.getEventListeners', request);
    const ids = listeners.flatMap(
      ({ type, backendNodeId }) => (POINTER_EVENTS.test(type) && backendNodeId) || [],
    );
    const fresh = [...new Set(ids)].filter((id) => !this.#taught.has(id)).slice(0, MAX_NEW_LISTENERS);
    await this.#teach(fresh, true);
    this.isKnown = true;
    return fresh.length > 0;
  }

  /** Whether any of the last survey's suspects had a closed shadow root. */
  async openClosedRoots(): Promise<boolean> {
    const additionalParameters = { includeShadowTree: 'all', maxNodeDepth: 0 };
    const { deepSerializedValue } = await this.#invoke('suspects', [], {
      serializationOptions: { serialization: 'deep', maxDepth: 1, additionalParameters },
    });
    type Serialized = { value?: { shadowRoot?: { value?: { backendNodeId?: number } } } };
    const hosts: Serialized[] = deepSerializedValue?.value ?? [];
    const roots = hosts.flatMap(({ value }) => value?.shadowRoot?.value?.backendNodeId ?? []);
    await this.#teach(roots, false);
    return roots.length > 0;
  }

  async childFrame(index: number): Promise<Frame | undefined> {
    const { objectId } = await this.#invoke('element', [{ value: index }]);
    const { node } = await this.#client.send('DOM.describeNode', { objectId });
    return this.frame.childFrames().find((child) => wiringOf(child)._id === node.frameId);
  }

  /** False if the element is not a file input. */
  async setFile(index: number, path: string): Promise<boolean> {
    const { objectId } = await this.#invoke('element', [{ value: index }]);
    return this.#client.send('DOM.setFileInputFiles', { objectId, files: [path] }).then(
      () => true,
      () => false,
    );
  }

  async #teach(ids: number[], areListeners: boolean): Promise<void> {
    if (ids.length === 0) return;
    const where = { executionContextId: this.#ids.context, objectGroup: 'taught' };
    const resolve = async (backendNodeId: number) => {
      if (areListeners) this.#taught.add(backendNodeId);
      const found = await this.#client
        .send('DOM.resolveNode', { backendNodeId, ...where })
        .catch(() => undefined);
      return found?.object.objectId ? [{ objectId: found.object.objectId }] : [];
    };
    const nodes = (await Promise.all(ids.map(resolve))).flat();
    await this.#invoke('learn', [{ value: areListeners ? nodes.length : 0 }, ...nodes]);
    this.#client.send('Runtime.releaseObjectGroup', { objectGroup: where.objectGroup }).catch(() => {});
  }

  async #invoke(
    name: keyof PageApi,
    args: Protocol.Runtime.CallArgument[],
    options?: Partial<Protocol.Runtime.CallFunctionOnRequest>,
  ) {
    const { result, exceptionDetails } = await this.#client.send('Runtime.callFunctionOn', {
      ...{ objectId: this.#ids.api, arguments: args, awaitPromise: true, ...options },
      functionDeclaration: `function (...args) { return this.${name}(...args) }`,
    });
    if (exceptionDetails)
      throw new Error(`The page could not be read: ${exceptionDetails.exception?.description}`);
    return result;
  }
}

/** Whether a call failed because its document was replaced or its frame removed. */
export const isGone = (error: unknown) =>
  /context|Could not find object|navigated|detached|closed|No frame|Invalid remote object/i.test(
    String(error),
  );
