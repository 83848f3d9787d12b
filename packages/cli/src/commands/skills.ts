import { existsSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  describeFinding,
  type SkillCandidate,
  type SkillMode,
  type SkillSource,
  type SkillSummary,
  sourceAt,
} from '@otterbot/shared';
import { agrees } from '../ask.ts';
import { exact, exactLine, report } from '../terminal.ts';
import { type AgentOptions, withAgent } from '../with-agent.ts';

function describe(skill: SkillSummary | SkillCandidate): string {
  const state = 'held' in skill && (skill.held ? 'held until you accept it' : skill.mode);
  return [
    state ? `${skill.name} (${state})` : skill.name,
    skill.problem ?? skill.description,
    ...skill.needs
      .filter(({ met }) => !met)
      .map(({ label, met }) => `${met === false ? 'Lacks' : 'Uses'} ${label}`),
    ...skill.findings.map((finding) => `! ${describeFinding(finding)}`),
  ]
    .map(exactLine)
    .join('\n  ');
}

export const list = (options: AgentOptions) =>
  withAgent(options, async (client, id) => {
    const skills = await client.listSkills({ id });
    const shipped = async () => (await client.listShippedSkills()).items.map(({ name }) => name).join(', ');
    report(
      options,
      skills,
      skills.items.map(describe).join('\n') || `No skills. To start, add one of: ${await shipped()}.`,
    );
  });

interface AddOptions extends AgentOptions, Pick<SkillSource, 'ref' | 'folder'> {
  only?: string[];
  accept?: boolean;
  replace?: boolean;
}

function sourceOf(text: string, { ref, folder }: AddOptions): SkillSource {
  if (existsSync(text)) return { path: resolve(text) };
  if (/^[a-z0-9-]+$/.test(text)) return { shipped: text };
  const source = sourceAt(text);
  if (source.path && !text.startsWith('~'))
    throw new Error(`There is no file or folder ${text}. For a repository, give its whole https:// address.`);
  return source.url && (ref || folder) ? { git: source.url, ref, folder } : source;
}

export const add = (text: string, options: AddOptions) =>
  withAgent(options, async (client, id) => {
    const source = sourceOf(text, options);
    const { items } = await client.scanSkills({ id, body: source });
    const missing = options.only?.find((name) => !items.some((skill) => skill.name === name));
    if (missing)
      throw new Error(`It has no skill ${missing}. It has: ${items.map(({ name }) => name).join(', ')}.`);
    const accept: string[] = [];
    const skipped: string[] = [];
    for (const skill of items.filter(({ name }) => options.only?.includes(name) ?? true)) {
      console.error(describe(skill));
      const isFit =
        !skill.problem &&
        (skill.findings.length === 0 ||
          options.accept ||
          (await agrees(`Install ${skill.name} with these findings?`)));
      if (isFit) accept.push(skill.digest);
      else skipped.push(skill.name);
    }
    if (accept.length === 0) throw new Error('Nothing was installed.');
    const { names } = await client.installSkills({
      id,
      body: { ...source, accept, replace: options.replace },
    });
    report(
      options,
      { names, skipped },
      `Installed ${names.join(', ')}.${skipped.length > 0 ? ` Left out: ${skipped.join(', ')}.` : ''}`,
    );
    if (skipped.length > 0) process.exitCode = 1;
  });

export const show = (name: string, options: AgentOptions) =>
  withAgent(options, async (client, id) => {
    const skill = await client.getSkill({ id, name });
    report(options, skill, `${describe(skill)}\n\n${exact(skill.markdown.replaceAll('\r\n', '\n'))}`);
  });

export const accept = (name: string, options: AgentOptions) =>
  withAgent(options, async (client, id) => {
    const skill = await client.getSkill({ id, name });
    console.error(describe(skill));
    if (skill.held && !(await agrees('Accept these findings?')))
      throw new Error(`${skill.name} is still held.`);
    report(
      options,
      await client.updateSkill({ id, name, body: { accept: skill.digest } }),
      `Accepted ${skill.name}.`,
    );
  });

export const setMode = (name: string, mode: SkillMode, options: AgentOptions) =>
  withAgent(options, async (client, id) => {
    const skill = await client.updateSkill({ id, name, body: { mode } });
    report(options, skill, describe(skill));
  });

export const exportZip = (name: string, file: string | undefined, options: AgentOptions) =>
  withAgent(options, async (client, id) => {
    const path = file ?? `${name}.zip`;
    if (existsSync(path)) throw new Error(`${path} is there already.`);
    writeFileSync(path, await (await client.exportSkill({ id, name })).bytes());
    report(options, { path: resolve(path) }, `Wrote ${path}.`);
  });

export const remove = (name: string, options: AgentOptions) =>
  withAgent(options, async (client, id) => {
    await client.deleteSkill({ id, name });
    report(options, { name }, `Deleted ${name}.`);
  });
