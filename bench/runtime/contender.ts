import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type ScriptedModel, startModel } from '@otterbot/testkit';
import type { Trial } from '../lib/benchmark.ts';
import { MODEL_REF, startOtterBot } from '../lib/otterbot.ts';
import type { Launch, Service } from '../lib/service.ts';

/** A running server with one bot, which is reached through OpenAI's Chat Completions protocol. */
export interface Bot {
  service: Service;
  /** The `model` that names the bot. */
  name: string;
  /** Its tool that takes `{path}` and reads a file. */
  readTool: string;
  workingFolder: string;
  dataFolder: string;
}

/** Starts a server in an empty home, on the model at this URL. */
export type Contender = (modelUrl: string) => Promise<Bot>;

export interface Stage extends Bot {
  model: ScriptedModel;
}

export type Scenario = (stage: Stage) => ReturnType<Trial>;

/** Every trial gets a new model and a new home, so that no row colours another. */
export const trial =
  (contender: Contender, scenario: Scenario): Trial =>
  async () => {
    const model = await startModel(() => 'OK', { record: false });
    let bot: Bot | undefined;
    try {
      bot = await contender(model.url);
      const figures = await scenario({ ...bot, model });
      if (model.rejected.length > 0) throw new Error('The model turned requests down.');
      return figures;
    } catch (error) {
      const details = [String(error), ...model.rejected.slice(0, 3), bot?.service.logTail() ?? ''];
      throw new Error(details.join('\n'));
    } finally {
      await bot?.service.stop('SIGKILL');
      await model.close();
    }
  };

export async function otterBot(modelUrl: string, launcher?: Launch['command']): Promise<Bot> {
  const { service, client, dataFolder } = await startOtterBot(modelUrl, launcher);
  const folder = join(service.place.home, 'work');
  mkdirSync(folder);
  await client.createAgent({ body: { id: 'main', name: 'Main', models: { chat: MODEL_REF }, folder } });
  return { service, name: 'main', readTool: 'read_file', workingFolder: folder, dataFolder };
}
