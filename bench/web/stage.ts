import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isActive } from '@otterbot/shared';
import { type Script, startModel, until } from '@otterbot/testkit';
import { launchBrowser, SIZES } from '../../packages/web/testing/browser.ts';
import type { Trial } from '../lib/benchmark.ts';
import { MODEL_REF, startOtterBot } from '../lib/otterbot.ts';

const ANSWER = 'All **eight** files agree.\n\n- `total` is 42\n- Nothing is [overdue](https://example.com)';

/** A turn in which the bot makes `calls` tool calls and then answers: that many messages, and three more. */
export const toolTurn =
  (calls: number): Script =>
  ({ results, tools }) =>
    results.length > 0 || tools.length === 0
      ? ANSWER
      : { calls: Array.from({ length: calls }, () => ({ name: 'read_file', args: { path: 'note.txt' } })) };

async function startStage(stack: AsyncDisposableStack) {
  const model = stack.adopt(await startModel([], { record: false }), (started) => started.close());
  const { service, client } = await startOtterBot(model.url);
  stack.defer(() => service.stop('SIGKILL'));
  const folder = join(service.place.home, 'work');
  mkdirSync(folder);
  writeFileSync(join(folder, 'note.txt'), 'total: 42\n');
  // A small window keeps each request short, so that filling a conversation is quick.
  const limits = { contextTokens: 32_000 };
  await client.createAgent({
    body: { id: 'main', name: 'Main', models: { chat: MODEL_REF }, folder, limits },
  });

  /** Plays `script` for `count` turns, and gives their conversation. */
  async function turns(count: number, script: Script, conversationId?: string): Promise<string> {
    model.play(script);
    let id = conversationId;
    for (let turn = 0; turn < count; turn++) {
      const sent = await client.sendMessage({
        id: 'main',
        body: { text: 'Check the notes', conversationId: id },
      });
      id = sent.conversationId;
      const run = await until(() =>
        client.getRun({ id: sent.runId }).then((run) => !isActive(run.status) && run),
      );
      if (run.status !== 'succeeded') throw new Error(`A turn ${run.status}: ${run.error}`);
    }
    return id ?? '';
  }

  const browser = stack.use(await launchBrowser());
  return { client, model, turns, page: await browser.newPage(SIZES.desktop) };
}

export type Stage = Awaited<ReturnType<typeof startStage>>;

/** Every trial gets a new server, with one bot, and a new browser. */
export const trial =
  (scenario: (stage: Stage) => ReturnType<Trial>): Trial =>
  async () => {
    await using stack = new AsyncDisposableStack();
    return await scenario(await startStage(stack));
  };
