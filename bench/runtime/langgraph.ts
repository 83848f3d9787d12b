import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Peer, peerFolder } from '../lib/peers.ts';
import { newPlace, Service } from '../lib/service.ts';
import type { Contender } from './contender.ts';

const VERSION = '1.7.5';

export const LANGGRAPH: Peer = {
  name: `LangGraph ${VERSION}`,
  manifest: {
    dependencies: {
      '@langchain/core': '1.5.1',
      '@langchain/langgraph': VERSION,
      '@langchain/langgraph-checkpoint-sqlite': '1.0.4',
      '@langchain/openai': '1.8.5',
    },
    // Version 13 comes prebuilt; the checkpointer's own choice downloads or compiles as it installs.
    overrides: { 'better-sqlite3': '13' },
  },
};

export const langGraph: Contender = async (modelUrl) => {
  const place = await newPlace();
  const [dataFolder, workingFolder] = [join(place.home, 'data'), join(place.home, 'work')];
  for (const folder of [dataFolder, workingFolder]) mkdirSync(folder);
  // It must lie beside the packages that it imports.
  const program = join(peerFolder(LANGGRAPH), 'agent.mjs');
  copyFileSync(join(import.meta.dirname, 'langgraph-agent.mjs'), program);
  const service = new Service(place, {
    command: [process.execPath, program, String(place.port), modelUrl, dataFolder, workingFolder],
    healthPath: '/health',
  });
  await service.start();
  return { service, name: 'agent', readTool: 'read_file', workingFolder, dataFolder };
};
