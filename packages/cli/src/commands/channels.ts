import { setTimeout as sleep } from 'node:timers/promises';
import {
  CHANNEL_SERVICES,
  type Channel,
  ChannelService,
  type Client,
  PAIRING_MINUTES,
} from '@otterbot/shared';
import { askSecrets } from '../ask.ts';
import { POLL_MS, withServer } from '../connect.ts';
import { report } from '../terminal.ts';

interface Options {
  json?: boolean;
}

const CONNECT_MS = 20_000;

function serviceNamed(name: string): ChannelService {
  const service = ChannelService.safeParse(name.toLowerCase()).data;
  if (!service)
    throw new Error(`There is no chat app "${name}". Use one of: ${ChannelService.options.join(', ')}.`);
  return service;
}

function describe({ service, state, botName, ownerName, named, problem }: Channel): string {
  const facts = [
    state === 'off'
      ? 'off until `otterbot start`'
      : state === 'connected'
        ? `connected as ${botName}`
        : state,
    ownerName ? `paired with ${ownerName}` : 'not paired',
    ...Object.keys(named).map((name) => `#${name}`),
  ];
  return `${service}: ${facts.join(', ')}${problem ? `. ${problem}` : ''}`;
}

async function pairing(client: Client, service: ChannelService) {
  const made = await client.pairChannel({ service });
  const text = `Within ${PAIRING_MINUTES} minutes, send this to the bot in a direct message: ${made.code}`;
  return { made, text };
}

export const list = (options: Options) =>
  withServer(async ({ client }) => {
    const [{ items }, { items: undelivered }] = await Promise.all([
      client.listChannels(),
      client.listUndelivered(),
    ]);
    const lines = [
      ...items.map(describe),
      ...undelivered.map(({ id, summary, error }) => `Undelivered ${id}: "${summary}". ${error}`),
    ];
    report(
      options,
      { items, undelivered },
      lines.join('\n') || 'No chat apps. Add one with: otterbot channels add telegram',
    );
  });

export async function add(name: string, options: Options & { apiUrl?: string }): Promise<void> {
  const service = serviceNamed(name);
  const { steps, appTokenPrefix } = CHANNEL_SERVICES[service];
  console.error(steps.join('\n'));
  const [token = '', appToken] = await askSecrets([
    'Bot token: ',
    ...(appTokenPrefix ? ['App token: '] : []),
  ]);
  await withServer(async ({ client }) => {
    let channel = await client.putChannel({ service, body: { token, appToken, apiUrl: options.apiUrl } });
    const end = Date.now() + CONNECT_MS;
    while (channel.state === 'connecting' && !channel.problem && Date.now() < end) {
      await sleep(POLL_MS);
      channel = (await client.listChannels()).items.find((item) => item.service === service) ?? channel;
    }
    if (channel.problem) throw new Error(channel.problem);
    if (channel.ownerName) return report(options, channel, describe(channel));
    const { made, text } = await pairing(client, service);
    report(options, { ...channel, ...made }, `${describe(channel)}\n${text}`);
  });
}

export const pair = (name: string, options: Options) =>
  withServer(async ({ client }) => {
    const { made, text } = await pairing(client, serviceNamed(name));
    report(options, made, text);
  });

export const set = (name: string, options: Options & { agent?: string; notify?: boolean }) =>
  withServer(async ({ client }) => {
    const body = { defaultAgent: options.agent, notify: options.notify };
    report(options, await client.updateChannel({ service: serviceNamed(name), body }), 'Saved.');
  });

export const remove = (name: string, options: Options) =>
  withServer(async ({ client }) => {
    const service = serviceNamed(name);
    await client.deleteChannel({ service });
    report(options, { service }, `Removed ${service}.`);
  });

export const retry = (id: string, options: Options) =>
  withServer(async ({ client }) => {
    await client.retryUndelivered({ id });
    report(options, { id }, 'It will be tried again.');
  });

export const discard = (id: string, options: Options) =>
  withServer(async ({ client }) => {
    await client.discardUndelivered({ id });
    report(options, { id }, 'Discarded.');
  });
