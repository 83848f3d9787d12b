import type { IncomingMessage } from 'node:http';
import { type CardField, EFFECTS } from '@otterbot/shared';
import { Fault, toFault } from '../core/errors.ts';
import { clip } from '../core/text.ts';
import type { Marks } from '../leaks/marks.ts';
import type { Outlet } from '../leaks/outlet.ts';
import type { NetworkGate } from '../network/gate.ts';
import { destinationOf } from '../network/hosts.ts';
import type { SecretsStore } from '../secrets/secrets-store.ts';
import { defineTool, type Leave, type Tool, type ToolContext, type ToolResult } from '../tools/tool.ts';
import type { ContentReader } from './content.ts';
import { type Connect, type HttpRequest, NoAnswer, readBody, send } from './exchange.ts';
import { checkHeader, FetchInput, isRead, parseRequest, redirected, urlProblem } from './fetch-request.ts';

const MAX_REDIRECTS = 10;
const REDIRECTS = [301, 302, 303, 307, 308];
/** What a bot needs in order to go on: to the new resource, to the next page, or later. */
const SHOWN_HEADERS = ['content-type', 'location', 'link', 'retry-after', 'content-range'];

export interface FetchDeps {
  network: NetworkGate;
  secrets: Pick<SecretsStore, 'fillHandles'>;
  marks: Pick<Marks, 'isMarked'>;
  content: ContentReader;
  timeoutMs: number;
}

const readsFreely = ({ agent }: ToolContext) =>
  (agent.policy['web-read'] ?? EFFECTS['web-read'].byDefault) === 'allow';

export function createFetchTool({ network, secrets, marks, content, timeoutMs }: FetchDeps): Tool {
  function withSecrets(request: HttpRequest, { agent }: ToolContext): HttpRequest {
    const headers = Object.entries(request.headers).map(([name, value]) => {
      const filled = secrets.fillHandles(agent.id, value, request.url.origin);
      checkHeader(name, filled);
      return [name, filled];
    });
    return { ...request, headers: Object.fromEntries(headers) };
  }

  async function refuseEarly(request: HttpRequest, context: ToolContext): Promise<void> {
    const destination = destinationOf(request.url);
    network.screen(context.agent, destination);
    withSecrets(request, context);
    // A look-up tells the name to its owner, so only a bot that could read from there gets one before the card.
    const isMarked = marks.isMarked({ agentId: context.agent.id, conversationId: context.conversationId });
    if (isRead(request) || !readsFreely(context) || isMarked) return;
    await network.check(context.agent, destination, context.signal).catch((error) => {
      if (toFault(error).code === 'forbidden') throw error;
    });
  }

  /** A Commit covers one request, so a write's redirect is reported and never followed. */
  function nextRequest(request: HttpRequest, response: IncomingMessage, context: ToolContext) {
    const { location } = response.headers;
    if (!isRead(request) || !location || !REDIRECTS.includes(response.statusCode ?? 0)) return undefined;
    // Node reads a header as Latin-1, and sites put UTF-8 in this one.
    const url = URL.parse(Buffer.from(location, 'latin1').toString(), request.url.href);
    if (!url || urlProblem(url)) return undefined;
    const next = redirected(request, url);
    return isRead(next) && (readsFreely(context) || next.url.origin === request.url.origin)
      ? next
      : undefined;
  }

  async function follow(
    first: HttpRequest,
    context: ToolContext,
    { mayRedirect }: Leave,
  ): Promise<ToolResult> {
    const deadline = AbortSignal.any([context.signal, AbortSignal.timeout(timeoutMs)]);
    const connect: Connect = (destination, signal) => network.connect(context.agent, destination, signal);
    let request = first;
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      let response: IncomingMessage | undefined;
      try {
        response = await send(withSecrets(request, context), connect, deadline);
        const next = nextRequest(request, response, context);
        if (!next || mayRedirect?.(next.url.href) === false)
          return { ...(await present(request, response, deadline, context.signal)), page: request.url.href };
        request = next;
      } catch (error) {
        const fault = toFault(error);
        if (request !== first) throw new Fault(fault.code, `Redirected to ${request.url}. ${fault.message}`);
        if (isRead(first) || !(fault instanceof NoAnswer)) throw fault;
        return {
          text: `${fault.message} The request may have taken effect: check before sending it again.`,
          unsure: true,
        };
      } finally {
        response?.destroy();
      }
    }
    throw new Fault('unavailable', `${first.url} redirected more than ${MAX_REDIRECTS} times.`);
  }

  /** The status is given even if the body cannot be: it says whether a write took place. */
  async function present(
    request: HttpRequest,
    response: IncomingMessage,
    deadline: AbortSignal,
    stop: AbortSignal,
  ) {
    const head = describeHead(request, response);
    const status = response.statusCode ?? 0;
    const failed = status >= 300 && (isRead(request) || ![302, 303].includes(status));
    try {
      const bytes = await readBody(response, deadline);
      const { text, images } = await content.read(
        bytes,
        response.headers['content-type'] ?? '',
        request.url,
        stop,
      );
      return { text: text ? `${head}\n\n${text}` : head, images, failed };
    } catch (error) {
      return { text: `${head}\n\n${toFault(error).message}`, failed: failed || isRead(request) };
    }
  }

  return defineTool({
    name: 'web_fetch',
    description:
      'Read a web page, document or image, or call an HTTP API. A header may hold {{secret:NAME}}.',
    input: FetchInput,
    async prepare(input, context) {
      const request = parseRequest(input);
      await refuseEarly(request, context);
      const reads = isRead(request);
      return {
        effect: {
          kind: reads ? 'web-read' : 'web-write',
          target: request.url.origin,
          summary: clip(`${request.method} ${request.url}`, 300),
          fields: () => cardFields(request),
          sends: outletOf(request),
          repeatable: reads,
        },
        execute: (leave) => follow(request, context, leave),
      };
    },
  });
}

function outletOf({ url, headers, body }: HttpRequest): Outlet {
  return {
    by: 'request',
    to: [url.href],
    words: [...Object.entries(headers).flat(), ...(body ? [body] : [])],
  };
}

function cardFields({ method, url, headers, body = '' }: HttpRequest): CardField[] {
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
  const fields: CardField[] = [
    { label: 'Method', text: method },
    { label: 'URL', text: url.href },
    { label: 'Headers', text: lines.join('\n'), format: 'code' },
    { label: 'Body', text: body, format: 'code' },
  ];
  return fields.filter(({ text }) => text);
}

function describeHead(
  { method, url }: HttpRequest,
  { statusCode, statusMessage, headers }: IncomingMessage,
): string {
  const wantsAll = method === 'HEAD' || method === 'OPTIONS';
  const lines = Object.entries(headers)
    .filter(([name]) => (wantsAll ? name !== 'set-cookie' : SHOWN_HEADERS.includes(name)))
    .map(([name, value]) => `${name}: ${value}`);
  if (REDIRECTS.includes(statusCode ?? 0)) lines.push('The redirect was not followed.');
  return [`${statusCode} ${statusMessage} from ${url}`, ...lines].join('\n');
}
