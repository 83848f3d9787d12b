import { KINDS } from '@otterbot/server/providers';
import {
  type Client,
  type ModelFacts,
  type Provider,
  type ProviderInput,
  ProviderKind,
  splitModelRef,
} from '@otterbot/shared';
import { readSecret } from '../ask.ts';
import { withServer } from '../connect.ts';
import { table } from '../table.ts';
import { counted, report } from '../terminal.ts';
import type { AgentOptions as Options } from '../with-agent.ts';

const stored = (client: Client, { agent }: Options) =>
  agent ? client.listAgentProviders({ id: agent }) : client.listProviders();

const inputOf = ({ name: _name, hasKey: _hasKey, ...input }: Provider): ProviderInput => input;

const put = (client: Client, agent: string | undefined, name: string, body: ProviderInput) =>
  agent ? client.putAgentProvider({ id: agent, name, body }) : client.putProvider({ name, body });

export const list = (options: Options) =>
  withServer(async ({ client }) => {
    const providers = await stored(client, options);
    const rows = providers.items.map(({ name, kind, hasKey, baseUrl }) => [
      name,
      kind,
      hasKey ? 'yes' : 'no',
      baseUrl,
    ]);
    const empty = 'No providers are stored. Add one with: otterbot providers set anthropic';
    report(options, providers, table(['name', 'kind', 'key', 'address'], rows, empty));
  });

export const set = (name: string, options: Options & { kind?: string; baseUrl?: string; test: boolean }) =>
  withServer(async ({ client }) => {
    const old = (await stored(client, options)).items.find((provider) => provider.name === name);
    const wanted = options.kind ?? old?.kind ?? ProviderKind.safeParse(name).data ?? 'openai-compatible';
    const kind = ProviderKind.safeParse(wanted.toLowerCase()).data;
    if (!kind) throw new Error(`--kind is one of: ${ProviderKind.options.join(', ')}.`);
    const kept = old?.kind === kind ? old : undefined;
    const mayNeedKey = !KINDS[kind].local || kept?.hasKey || options.baseUrl;
    const apiKey = (mayNeedKey && (await readSecret('API key, if it needs one: ')).trim()) || undefined;
    if (kept?.hasKey && !apiKey)
      throw new Error(`Nothing was changed. Give its key again, or remove ${name} first.`);

    const body = { ...(kept && inputOf(kept)), kind, baseUrl: options.baseUrl ?? kept?.baseUrl, apiKey };
    const tried = options.test ? await client.testProvider({ body }) : undefined;
    const provider = await put(client, options.agent, name, body);
    const offer = tried ? `, which lists ${counted(tried.models.length, 'model')}` : '';
    report(
      options,
      provider,
      `Stored ${name}${offer}. A bot names one as ${name}/${tried?.suggested ?? 'MODEL'}.`,
    );
  });

export const test = (name: string, options: Options) =>
  withServer(async ({ client }) => {
    const reply = await client.listModels({ query: { provider: name, agentId: options.agent } });
    const models = reply.models.map((model) => `${name}/${model}`);
    report(options, reply, models.join('\n') || `${name} answers, and lists no model.`);
  });

export const remove = (name: string, options: Options) =>
  withServer(async ({ client }) => {
    await (options.agent
      ? client.deleteAgentProvider({ id: options.agent, name })
      : client.deleteProvider({ name }));
    report(options, { name }, `Removed ${name}.`);
  });

type FactOptions = Options &
  Pick<ModelFacts, 'contextTokens' | 'images' | 'tools'> & { price?: string; reset?: boolean };

function priceIn(text: string): ModelFacts['price'] {
  if (!/^[\d.]+(,[\d.]+){1,3}$/.test(text.replace(/[\s$]/g, '')))
    throw new Error('--price is dollars per million tokens, as INPUT,OUTPUT[,CACHE_READ[,CACHE_WRITE]].');
  const [input = 0, output = 0, cacheRead, cacheWrite] = text.replaceAll('$', '').split(',').map(Number);
  return { input, output, cacheRead, cacheWrite };
}

export const override = (ref: string, { agent, json, reset, price, ...given }: FactOptions) =>
  withServer(async ({ client }) => {
    const { provider: name, modelId } = splitModelRef(ref);
    const old = (await stored(client, { agent })).items.find((provider) => provider.name === name);
    if (!old || !modelId)
      throw new Error('Name a model as PROVIDER/MODEL, with one of `otterbot providers`.');
    const { models } = old;
    const facts = { ...(!reset && models?.[modelId]), ...given, ...(price && { price: priceIn(price) }) };
    await put(client, agent, name, { ...inputOf(old), models: { ...models, [modelId]: facts } });
    const lines = Object.entries(facts).map(([fact, value]) => `${fact}: ${JSON.stringify(value)}`);
    report({ json }, facts, lines.join('\n') || `Nothing about ${ref} is overridden.`);
  });
