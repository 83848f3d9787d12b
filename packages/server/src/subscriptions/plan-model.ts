import type { Clock } from '../core/clock.ts';
import type { Slots } from '../core/slots.ts';
import { Model } from '../providers/model.ts';
import type { Vendor } from './vendor.ts';

/** Every model that the plans offer has at least this. */
const CONTEXT_TOKENS = 200_000;

/** A `fetch` whose reply is these events. It resolves with the first, so that a refusal is not booked as a call. */
const fetchFrom =
  (relay: Vendor['relay']): typeof fetch =>
  async (_url, init) => {
    const cancelled = new AbortController();
    const signal = AbortSignal.any([cancelled.signal, ...(init?.signal ? [init.signal] : [])]);
    const events = relay(String(init?.body), signal);
    const frame = (event: object) => Buffer.from(`data: ${JSON.stringify(event)}\n\n`);
    const first = await events.next();
    const body = new ReadableStream({
      start: (stream) => first.value && stream.enqueue(frame(first.value)),
      async pull(stream) {
        const { value } = await events.next();
        if (value) stream.enqueue(frame(value));
        else stream.close();
      },
      async cancel() {
        cancelled.abort();
        await events.return();
      },
    });
    return new Response(body, { headers: { 'content-type': 'text/event-stream' } });
  };

/** The vendor's ordinary SDK with the plan in place of the network, so that the runtime sees a model like any other. */
export async function planModel(
  modelId: string,
  { wire, relay, ...parts }: Pick<Vendor, 'wire' | 'relay'> & { slots: Slots; clock: Clock },
): Promise<Model> {
  const settings = { baseURL: 'https://plan.invalid', apiKey: '', fetch: fetchFrom(relay) };
  const client =
    wire === 'anthropic'
      ? (await import('@ai-sdk/anthropic')).createAnthropic(settings).languageModel(modelId)
      : (await import('@ai-sdk/openai')).createOpenAI(settings).responses(modelId);
  const config = { kind: wire, baseUrl: 'your plan' };
  return new Model({
    ...parts,
    config,
    client,
    isClosed: true,
    contextTokens: CONTEXT_TOKENS,
    price: () => 0,
  });
}
