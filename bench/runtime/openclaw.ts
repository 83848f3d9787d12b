import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Peer, peerFolder } from '../lib/peers.ts';
import { newPlace, type Place, Service } from '../lib/service.ts';
import type { Contender } from './contender.ts';

const VERSION = '2026.9.6';

export const OPENCLAW: Peer = {
  name: `OpenClaw ${VERSION}`,
  manifest: { dependencies: { openclaw: VERSION } },
  build: ['openclaw'],
};

/** Its defaults, less what calls out to the network, plus the model and the Chat Completions endpoint. */
const configuration = ({ home, port, token }: Place, baseUrl: string, workspace: string) => ({
  update: { checkOnStart: false, auto: { enabled: false } },
  telemetry: { enabled: false },
  discovery: { mdns: { mode: 'off' } },
  logging: { file: join(home, 'openclaw.log') },
  gateway: {
    mode: 'local',
    bind: 'loopback',
    port,
    auth: { mode: 'token', token },
    http: { endpoints: { chatCompletions: { enabled: true } } },
  },
  models: {
    catalogRefresh: { enabled: false },
    providers: {
      bench: {
        api: 'openai-completions',
        baseUrl,
        apiKey: 'sk-scripted-model',
        models: [{ id: 'scripted', name: 'scripted', contextWindow: 128_000, maxTokens: 4096 }],
      },
    },
  },
  agents: { defaults: { workspace, model: { primary: 'bench/scripted' } } },
});

export const openClaw: Contender = async (modelUrl) => {
  const place = await newPlace();
  const dataFolder = join(place.home, '.openclaw');
  const workingFolder = join(dataFolder, 'workspace');
  mkdirSync(workingFolder, { recursive: true });
  writeFileSync(
    join(dataFolder, 'openclaw.json'),
    JSON.stringify(configuration(place, modelUrl, workingFolder)),
  );
  const service = new Service(place, {
    command: [join(peerFolder(OPENCLAW), 'node_modules/.bin/openclaw'), 'gateway', 'run'],
    healthPath: '/healthz',
  });
  await service.start();
  return { service, name: 'openclaw/main', readTool: 'read', workingFolder, dataFolder };
};
