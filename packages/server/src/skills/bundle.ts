import { createHash } from 'node:crypto';
import { SKILL_LIMITS, type SkillFinding } from '@otterbot/shared';
import { Fault, toFault } from '../core/errors.ts';
import { BinaryFile, decodeText, withoutBom } from '../files/formats/text.ts';
import { describeSize } from '../files/limits.ts';
import { type Files, MAIN_FILE, slugOf, UNNAMED } from './names.ts';
import { scanBinary, scanText } from './scan.ts';
import { parseSkillFile, type SkillFile } from './skill-file.ts';

/** For each kind, so that many of one cannot hide another. */
const MAX_FINDINGS = 20;

/** A skill as it was read and scanned. */
export interface Bundle extends SkillFile {
  files: Files;
  markdown: string;
  digest: string;
  findings: SkillFinding[];
  problem?: string;
}

/** Counts files before they are read or unpacked, and refuses past the limits. */
export function createTally(most: { files: number; bytes: number } = SKILL_LIMITS, what = 'It') {
  let [files, total] = [0, 0];
  return (bytes: number) => {
    files += 1;
    total += bytes;
    if (files > most.files) throw new Fault('too_large', `${what} has more than ${most.files} files.`);
    if (total > most.bytes)
      throw new Fault('too_large', `${what} holds more than ${describeSize(most.bytes)}.`);
  };
}

export const asBuffer = (bytes: Uint8Array) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

export async function textIn(files: Files, path: string): Promise<string> {
  return withoutBom((await decodeText(asBuffer(files.get(path) ?? new Uint8Array()), path)).text);
}

async function scanFile(files: Files, path: string, bytes: Uint8Array): Promise<SkillFinding[]> {
  try {
    return scanText(path, await textIn(files, path));
  } catch (error) {
    if (error instanceof BinaryFile) return scanBinary(path, asBuffer(bytes));
    throw error;
  }
}

/** A skill that cannot be read comes back with its `problem`, so that it spoils no other. */
export async function inspect(fallbackName: string, read: () => Files): Promise<Bundle> {
  let [files, markdown]: [Files, string] = [new Map(), ''];
  try {
    files = new Map([...read()].sort(([a], [b]) => (a < b ? -1 : 1)));
    markdown = await textIn(files, MAIN_FILE);
    const parsed = parseSkillFile(markdown, fallbackName);
    const digest = createHash('sha256').update(parsed.name);
    const findings: SkillFinding[] = [];
    for (const [path, bytes] of files) {
      digest.update(JSON.stringify([path, bytes.length])).update(bytes);
      findings.push(...scanText(path, path), ...(await scanFile(files, path, bytes)));
    }
    // YAML's escapes can spell in the front matter what its text does not show.
    const unescaped = scanText(
      MAIN_FILE,
      [parsed.description, ...Object.values(parsed.requires).flat(2)].join(' '),
    );
    const isNew = ({ kind }: SkillFinding) =>
      !findings.some((old) => old.kind === kind && old.file === MAIN_FILE);
    findings.unshift(...unescaped.filter(isNew));
    return {
      ...parsed,
      files,
      markdown,
      digest: digest.digest('hex'),
      findings: [...Map.groupBy(findings, ({ kind }) => kind).values()].flatMap((all) =>
        all.slice(0, MAX_FINDINGS),
      ),
    };
  } catch (error) {
    const blank = { description: '', body: '', requires: {}, isManual: false, digest: '', findings: [] };
    return {
      ...blank,
      name: slugOf(fallbackName) || UNNAMED,
      files,
      markdown,
      problem: toFault(error).message,
    };
  }
}
