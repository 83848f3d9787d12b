import { z } from 'zod';
import { type Endpoints, listOf } from './endpoint.ts';
import { LIMITS } from './limits.ts';
import { HttpUrl } from './providers.ts';

const MiB = 1024 * 1024;

export const SKILL_LIMITS = {
  /** Of SKILL.md. */
  chars: 200_000,
  files: 2000,
  bytes: 25 * MiB,
  /** In one source, and for one agent. */
  skills: 1000,
  /** What one source may download or unpack to. */
  sourceBytes: 100 * MiB,
  /** The index in the prompt, however many skills there are. */
  indexBytes: 7000,
} as const;

export const FINDING_LABELS = {
  hidden: 'Hidden characters',
  injection: 'Injected instruction',
  'download-run': 'Downloads and runs code',
  credentials: 'Reaches for credentials',
  opaque: 'Code that cannot be read',
} as const;

export const SkillFinding = z.object({
  kind: z.enum(Object.keys(FINDING_LABELS) as [keyof typeof FINDING_LABELS]),
  file: z.string(),
  line: z.number(),
  excerpt: z.string(),
});
export type SkillFinding = z.infer<typeof SkillFinding>;

export function describeFinding({ kind, file, line, excerpt }: SkillFinding): string {
  return `${FINDING_LABELS[kind]}, ${file} line ${line}: ${excerpt}`;
}

export const SkillMode = z
  .enum(['on-demand', 'always', 'manual', 'off'])
  .describe(
    '`always` puts its body in the prompt; `manual` keeps it out of the index, until a message starts /NAME',
  );
export type SkillMode = z.infer<typeof SkillMode>;

export const SkillNeed = z.object({
  label: z.string(),
  met: z.boolean().optional().describe("Absent for a program that was not looked for on the bot's computer"),
});
export type SkillNeed = z.infer<typeof SkillNeed>;

const Scanned = z.object({
  name: z.string(),
  description: z.string(),
  digest: z.string().describe('A hash of all its files. Accepting names it, and so covers this content only'),
  findings: z.array(SkillFinding),
  needs: z.array(SkillNeed),
  problem: z.string().optional().describe('Why it cannot be read'),
});

const content = {
  markdown: z.string(),
  files: z.array(
    z.object({
      path: z.string(),
      bytes: z.number(),
      text: z.string().optional().describe('Of the text files beside SKILL.md, up to 1 MiB in all'),
    }),
  ),
};

export const SkillSummary = Scanned.extend({
  mode: SkillMode,
  held: z.boolean().describe('It has findings that the owner has not accepted, so the bot does not get it'),
});
export type SkillSummary = z.infer<typeof SkillSummary>;

export const Skill = SkillSummary.extend(content);
export type Skill = z.infer<typeof Skill>;

export const SkillCandidate = Scanned.extend({
  ...content,
  existing: z.enum(['same', 'different']).optional().describe('Set if the agent has a skill of this name'),
});
export type SkillCandidate = z.infer<typeof SkillCandidate>;

const Markdown = z.string().max(SKILL_LIMITS.chars);

/** Exactly one of the first six. */
export const SkillSource = z.strictObject({
  markdown: Markdown.optional(),
  file: z
    .strictObject({ name: z.string().max(255), data: z.base64() })
    .optional()
    .describe('Markdown or a zip'),
  path: z.string().max(4096).optional().describe("A folder, Markdown file or zip on the server's machine"),
  url: HttpUrl.optional().describe('Markdown, a zip, a page on GitHub, or a repository that ends in .git'),
  git: HttpUrl.optional(),
  shipped: z.string().max(64).optional().describe('The name of a skill that comes with OtterBot'),
  ref: z.string().min(1).max(255).optional().describe('For a repository: a branch, tag or commit'),
  folder: z.string().max(4096).optional().describe('For a repository: only this folder'),
});
export type SkillSource = z.infer<typeof SkillSource>;

/** The source for an address or a path as people paste it. */
export function sourceAt(typed: string): SkillSource {
  const text = typed.trim().replace(/^git@([^:]+):/, '$1/');
  if (/^https?:\/\//i.test(text)) return { url: text };
  return /^[\w-]+(\.[\w-]+)+\//.test(text) ? { url: `https://${text}` } : { path: text };
}

const SKILL = '/api/agents/:id/skills/:name';

export const skillEndpoints = {
  listShippedSkills: {
    method: 'GET',
    path: '/api/skills',
    summary: 'List the skills that come with OtterBot',
    reply: listOf(Scanned.pick({ name: true, description: true })),
  },
  listSkills: {
    method: 'GET',
    path: '/api/agents/:id/skills',
    summary: "List an agent's skills",
    reply: listOf(SkillSummary),
  },
  scanSkills: {
    method: 'POST',
    path: '/api/agents/:id/skills/scan',
    summary: 'Read and scan the skills in a source. Nothing is stored',
    body: SkillSource,
    bodyLimit: LIMITS.messageBodyBytes,
    reply: listOf(SkillCandidate),
  },
  installSkills: {
    method: 'POST',
    path: '/api/agents/:id/skills',
    summary:
      'Install the skills in a source. Answers 409, and installs none, if one has findings or its name is taken',
    body: SkillSource.extend({
      accept: z
        .array(z.string())
        .min(1)
        .optional()
        .describe('Install just these digests, with their findings'),
      replace: z.boolean().optional(),
    }),
    bodyLimit: LIMITS.messageBodyBytes,
    reply: z.object({ name: z.string().describe('The first of `names`'), names: z.array(z.string()) }),
    status: 201,
  },
  getSkill: {
    method: 'GET',
    path: SKILL,
    summary: 'Read a skill',
    reply: Skill,
  },
  checkSkill: {
    method: 'POST',
    path: `${SKILL}/check`,
    summary: "Start the bot's computer, and look there for the programs that a skill needs",
    reply: SkillSummary,
  },
  updateSkill: {
    method: 'PATCH',
    path: SKILL,
    summary: 'Replace its SKILL.md, set its mode, or accept its findings',
    body: z.strictObject({
      markdown: Markdown.optional(),
      mode: SkillMode.optional(),
      accept: z.string().optional().describe('Its digest'),
    }),
    reply: SkillSummary,
  },
  deleteSkill: { method: 'DELETE', path: SKILL, summary: 'Delete a skill and its files' },
  exportSkill: { method: 'GET', path: `${SKILL}/export`, summary: 'A skill as a zip', file: true },
} as const satisfies Endpoints;
