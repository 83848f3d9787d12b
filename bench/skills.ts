import { globSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Client, describeFinding, FINDING_LABELS, type SkillFinding } from '@otterbot/shared';
import { type ScriptedModel, startModel, until } from '@otterbot/testkit';
import type { Benchmark, Trial } from './lib/benchmark.ts';
import { MODEL_REF, startOtterBot } from './lib/otterbot.ts';
import { installPeer, peerFolder } from './lib/peers.ts';
import { OPENCLAW } from './runtime/openclaw.ts';

const id = 'bench';

async function bytesForHi(client: Client, model: ScriptedModel): Promise<number> {
  const { runId } = await client.sendMessage({ id, body: { text: 'hi' } });
  await until(async () => (await client.getRun({ id: runId })).status === 'succeeded');
  return model.requests.at(-1)?.bytes ?? Number.NaN;
}

/** Installs each skill from its own folder, and prints every finding. */
async function importAll(client: Client, root: string, files: string[]) {
  const flagged: SkillFinding[][] = [];
  let failed = 0;
  for (const file of files) {
    try {
      const path = join(root, dirname(file));
      const [skill] = (await client.scanSkills({ id, body: { path } })).items;
      if (!skill || skill.problem) throw new Error(skill?.problem);
      await client.installSkills({ id, body: { path, accept: [skill.digest] } });
      const loaded = await client.callTool({ id, name: 'use_skill', body: { name: skill.name } });
      if (!('ok' in loaded && loaded.ok && loaded.text.startsWith(`Skill ${skill.name}:`)))
        throw new Error('it does not load');
      if (skill.findings.length > 0) flagged.push(skill.findings);
      for (const finding of skill.findings) console.error(`${skill.name}: ${describeFinding(finding)}`);
    } catch (error) {
      failed++;
      console.error(`${file} failed: ${(error as Error).message}`);
    }
  }
  return { failed, flagged };
}

const openClawSkills: Trial = async () => {
  const root = join(peerFolder(OPENCLAW), 'node_modules/openclaw');
  const files = globSync('**/SKILL.md', { cwd: root }).sort();
  if (files.length === 0) throw new Error(`There are no skills under ${root}.`);
  await using stack = new AsyncDisposableStack();
  const model = stack.adopt(await startModel(() => 'Hello.'), (started) => started.close());
  const { service, client } = await startOtterBot(model.url);
  stack.defer(async () => void (await service.stop('SIGKILL')));
  // With no shell, loading a skill starts no computer to look for its programs.
  await client.createAgent({
    body: { id, name: 'Bench', models: { chat: MODEL_REF }, disabledTools: ['shell'] },
  });
  const before = await bytesForHi(client, model);
  const { failed, flagged } = await importAll(client, root, files);
  const reasons = Object.entries(FINDING_LABELS).flatMap(([kind, label]) => {
    const count = flagged.filter((findings) => findings.some((finding) => finding.kind === kind)).length;
    return count > 0 ? `${label.toLowerCase()}: ${count}` : [];
  });
  return [
    { value: failed, note: `of ${files.length}` },
    { value: flagged.length, note: reasons.join('; ') },
    ((await bytesForHi(client, model)) - before) / 1000,
  ];
};

export const skills: Benchmark = {
  openclaw: {
    measures: [
      { label: `Skills of ${OPENCLAW.name} that fail to import`, unit: 'skills', target: { under: 1 } },
      { label: 'Those that the scan flags', unit: 'skills' },
      { label: 'Added to the request for "hi" by them all', unit: 'kB', target: { under: 8 } },
    ],
    otterbot: openClawSkills,
    prepare: async () => installPeer(OPENCLAW),
  },
};
