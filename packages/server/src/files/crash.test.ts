import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, Otterbot, until } from '@otterbot/testkit';
import { expect, test } from 'vitest';

/** Kills the server with SIGKILL just as it would put a draft in place. */
const KILL = `const fs = require('node:fs'), { renameSync } = fs;
  fs.renameSync = (from, to) => /otterbot_\\w+\\.tmp$/.test(from) ? process.kill(process.pid, 'SIGKILL') : renameSync(from, to);
  require('node:module').syncBuiltinESMExports();`;

test('an edit that a crash cuts off leaves the file as it was, and nothing beside it', async () => {
  const edit = call('edit_file', { path: 'note.md', oldText: 'old', newText: 'new' });
  await using otter = await Otterbot.start({ script: [edit, 'Done.'] });
  const preload = join(otter.scratch, 'kill.cjs');
  writeFileSync(preload, KILL);
  await otter.kill();
  await otter.start(['env', `NODE_OPTIONS=--require ${preload}`]);
  const agent = await otter.addAgent();
  const note = join(agent.workingFolder, 'note.md');
  writeFileSync(note, 'old');
  const { runId } = await otter.send(agent, 'Edit the note');
  await until(() => readdirSync(agent.workingFolder).length === 2);

  await otter.restart();
  await otter.ended(runId);
  expect(readdirSync(agent.workingFolder)).toEqual(['note.md']);
  expect(readFileSync(note, 'utf8')).toBe('old');
});

test('an attachment that a crash cuts off does not appear under its name', async () => {
  await using otter = await Otterbot.start();
  const preload = join(otter.scratch, 'kill.cjs');
  writeFileSync(preload, KILL);
  await otter.kill();
  await otter.start(['env', `NODE_OPTIONS=--require ${preload}`]);
  const { id, workingFolder } = await otter.addAgent();
  const attachments = [{ name: 'orders.csv', data: btoa('a,b') }];
  await expect(otter.client.sendMessage({ id, body: { text: 'Read it', attachments } })).rejects.toThrow();
  expect(readdirSync(join(workingFolder, 'attachments'))).toEqual([expect.stringMatching(/^\.otterbot/)]);
});
