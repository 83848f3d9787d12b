import { SKILL_LIMITS } from '@otterbot/shared';
import { parseTypedJson, unfenced, withLf } from '@otterbot/shared/typed-text';
import { Document, isMap, Scalar, visit } from 'yaml';
import { Fault } from '../core/errors.ts';
import { oneLine } from '../core/text.ts';
import { readYaml, type Yaml } from '../core/yaml.ts';
import { slugOf } from './names.ts';
import type { Requirements } from './requirements.ts';

const DESCRIPTION_CHARS = 1024;
const FRONT_MATTER_CHARS = 32_000;
const MAX_FIELDS = 200;

export interface SkillFile {
  name: string;
  description: string;
  body: string;
  requires: Requirements;
  /** Its author keeps it from the model until the owner calls for it. */
  isManual: boolean;
}

type Fields = Record<string, unknown>;

function split(markdown: string): { front: string; body: string } {
  // Plain Markdown may start and end with code of its own.
  const isFenced = /^\s*`{3,}(md\b|markdown\b|\w*\s+---)/.test(markdown);
  // A licence may come first, as a comment.
  const text = withLf(isFenced ? unfenced(markdown) : markdown)
    .trimStart()
    .replace(/^<!--(?:(?!-->).)*-->\s*(?=---)/s, '');
  const [whole = '', front = ''] =
    /^---[ \t]*\n((?:[^\n]*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/.exec(text) ?? [];
  if (!whole && /^---\s+(name|description):/i.test(text))
    throw new Fault('invalid', 'Its front matter has no closing line of "---".');
  // Plain Markdown may start with prose between two rules.
  if (front && !/^ *[\w"'-]+:/m.test(front))
    return { front: '', body: text.slice(text.indexOf('\n')).trim() };
  if (front.length > FRONT_MATTER_CHARS) {
    throw new Fault('too_large', `Its front matter is over ${FRONT_MATTER_CHARS} characters.`);
  }
  if ((front.match(/^[\w-]+:/gm)?.length ?? 0) > MAX_FIELDS)
    throw new Fault('too_large', `Its front matter has over ${MAX_FIELDS} fields.`);
  return { front, body: text.slice(whole.length).trim() };
}

function asYaml(text: string): Yaml | undefined {
  try {
    return readYaml(text);
  } catch {
    return undefined;
  }
}

/** To YAML, `description: Post in #general` ends in a comment. */
const CUT_DESCRIPTION = /^description:[ \t]+[^\s"'|>].* #\S/im;

/** A field with a bare value, which may go on in indented lines. */
const BARE_FIELD = /^([\w-]+):[ \t]+([^\s|>{].*(?:\n[ \t]+\S.*)*)/gm;

/** `description: Use when: asked` and `paths: *.ts` are no YAML, but other agents take them, so they are common. */
function quoteBareValues(front: string): string {
  return front.replace(BARE_FIELD, (field, key, value: string) => {
    const isText = CUT_DESCRIPTION.test(field) || !asYaml(field);
    // It keeps its lines, so that a later error names the right one.
    const lines = value.split('\n').map((line) => JSON.stringify(line.trim()).slice(1, -1));
    return isText ? `${key}: "${lines.join('\n ')}"` : field;
  });
}

function parseFront(typed: string): { document: Document; value: Fields } {
  const front = typed.replace(/^(name|description):\u00a0?(?=\S)/gim, '$1: ');
  const sound = CUT_DESCRIPTION.test(front) ? undefined : asYaml(front);
  try {
    const { document, value } = sound ?? readYaml(quoteBareValues(front), 2);
    return isMap(document.contents)
      ? { document, value: value as Fields }
      : { document: new Document({}), value: {} };
  } catch (cause) {
    throw new Fault('invalid', `Its front matter is not YAML: ${(cause as Error).message}.`, { cause });
  }
}

function fieldsOf(value: unknown): Fields {
  if (typeof value !== 'string') return typeof value === 'object' && value ? (value as Fields) : {};
  try {
    // The format allows only strings in `metadata`, so some authors put JSON in one.
    return fieldsOf(parseTypedJson(value));
  } catch {
    return {};
  }
}

const textOf = (value: unknown) =>
  [value]
    .flat()
    .filter((each) => typeof each === 'string')
    .join(', ');

/** A list of names, or of objects that have one. */
const namesOf = (...lists: unknown[]) => {
  const names = lists.flat().map((item) => (typeof item === 'string' ? item : textOf(fieldsOf(item).name)));
  return [...new Set(names.map((name) => oneLine(name, 100)).filter(Boolean))].slice(0, 50);
};

function requirementsOf(fields: Fields): Requirements {
  const metadata = fieldsOf(fields.metadata);
  const openclaw = fieldsOf(metadata.openclaw ?? metadata.clawdbot);
  const requires = fieldsOf(openclaw.requires);
  const hermes = fieldsOf(metadata.hermes);
  const older = fieldsOf(fields.prerequisites);
  const groups = [...namesOf(requires.bins, older.commands).map((name) => [name]), namesOf(requires.anyBins)];
  return {
    programs: groups.filter((group) => group.length > 0),
    variables: namesOf(requires.env, fields.required_environment_variables, older.env_vars),
    systems: namesOf(openclaw.os, fields.platforms),
    tools: namesOf(hermes.requires_tools, hermes.requires_toolsets),
    settings: namesOf(requires.config),
  };
}

/** Reads SKILL.md. Plain Markdown is named after `fallbackName` or its heading, and described by its first paragraph. */
export function parseSkillFile(markdown: string, fallbackName = ''): SkillFile {
  if (markdown.length > SKILL_LIMITS.chars) {
    throw new Fault('too_large', `It is over ${SKILL_LIMITS.chars} characters. Move some into other files.`);
  }
  const { front, body } = split(markdown);
  const written = Object.entries(parseFront(front).value);
  const fields = Object.fromEntries(written.map(([key, value]) => [key.toLowerCase(), value]));
  const [, marked, underlined] = /^#{1,6}[ \t]+(.+)|^(.+)\n={3,}$/m.exec(body) ?? [];
  const heading = marked ?? underlined ?? '';
  const paragraph =
    body
      .replace(/^#{1,6}[ \t].*|^.+\n={3,}$/gm, '')
      .trim()
      .split(/\n[ \t]*\n/)[0] ?? '';
  const description = oneLine(textOf(fields.description) || paragraph || heading, DESCRIPTION_CHARS);
  if (!description) throw new Fault('invalid', 'It is empty.');
  const opening = description.split(' ').slice(0, 5).join(' ');
  const name = [textOf(fields.name), fallbackName, heading, opening].map(slugOf).find(Boolean);
  if (!name) throw new Fault('invalid', 'It has no name. Give it a heading.');
  const isManual = /^(true|yes)$/i.test(textOf(fields['disable-model-invocation']));
  return { name, description, body, requires: requirementsOf(fields), isManual };
}

/** A SKILL.md with these parts, and the other fields of the `old` one. */
export function writeSkillFile(parts: Pick<SkillFile, 'name' | 'description' | 'body'>, old = ''): string {
  const front = parseFront(split(old).front).document;
  // A key with no value, as in `{a, b}`, could not be written again.
  visit(front, {
    Pair(_, pair) {
      pair.value ??= new Scalar('');
    },
  });
  front.set('name', parts.name);
  front.set('description', parts.description);
  return `---\n${front.toString({ lineWidth: 0 })}---\n\n${parts.body.trim()}\n`;
}
