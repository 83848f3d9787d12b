import { readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { SKILL_LIMITS } from '@otterbot/shared';
import { Fault } from '../core/errors.ts';
import { serveJobs } from '../core/workers.ts';
import { fileFault, refuseOver } from '../files/file-faults.ts';
import { isZip, unzipSkills, zipSkill } from './archive.ts';
import { asBuffer, type Bundle, createTally, inspect, textIn } from './bundle.ts';
import { type Found, findFolders, findLooseFiles, readSkill } from './folder.ts';
import { type Files, isMainFile, MAIN_FILE, stemOf } from './names.ts';
import { writeSkillFile } from './skill-file.ts';

const sourceTally = () => createTally({ files: 20_000, bytes: SKILL_LIMITS.sourceBytes }, 'The source');

async function inspectAll(skills: [name: string, read: () => Files][]): Promise<Bundle[]> {
  if (skills.length > SKILL_LIMITS.skills) {
    throw new Fault('too_large', `The source has more than ${SKILL_LIMITS.skills} skills.`);
  }
  const bundles = [];
  for (const [name, read] of skills) bundles.push(await inspect(name, read));
  return bundles;
}

function withinLimits(files: Files): Files {
  const count = createTally();
  for (const bytes of files.values()) count(bytes.length);
  return files;
}

async function fromBytes({ name, bytes }: { name: string; bytes: Uint8Array }): Promise<Bundle[]> {
  const stem = isMainFile(name) ? '' : stemOf(name);
  if (!isZip(bytes)) return inspectAll([[stem, () => withinLimits(new Map([[MAIN_FILE, bytes]]))]]);
  const skills = [...(await unzipSkills(asBuffer(bytes), sourceTally()))];
  return inspectAll(skills.map(([at, files]) => [at === '.' ? stem : stemOf(at), () => withinLimits(files)]));
}

function fromFolder(root: string): Promise<Bundle[]> {
  const folders = findFolders(root);
  const countSource = sourceTally();
  const read = (found: Found) => {
    const countSkill = createTally();
    return readSkill(root, found, (bytes) => {
      countSkill(bytes);
      countSource(bytes);
    });
  };
  const found = folders.length > 0 ? folders : findLooseFiles(root);
  return inspectAll(found.map((each) => [stemOf(resolve(root, each.location)), () => read(each)]));
}

const jobs = {
  fromBytes,
  async fromPath(path: string): Promise<Bundle[]> {
    try {
      const stats = statSync(path);
      if (stats.isDirectory()) return await fromFolder(path);
      if (!stats.isFile() || !/\.(md|markdown|txt|zip|skill)$/i.test(path)) {
        throw new Fault('invalid', `${path} is not a folder, a Markdown file or a zip.`);
      }
      refuseOver(SKILL_LIMITS.sourceBytes, stats.size, path);
      return await fromBytes({ name: basename(path), bytes: readFileSync(path) });
    } catch (error) {
      throw fileFault(error, path);
    }
  },
  installed: ({ root, found }: { root: string; found: Found }) =>
    inspect(stemOf(found.location), () => readSkill(root, found, createTally())),
  /** A skill as it would be with another SKILL.md. */
  edited: ({ name, files, markdown }: { name: string; files?: Files; markdown: string }) =>
    inspect(name, () => new Map(files).set(MAIN_FILE, Buffer.from(markdown))),
  compose: ({ old, ...parts }: Parameters<typeof writeSkillFile>[0] & { old?: string }) =>
    writeSkillFile(parts, old),
  text: ({ path, bytes }: { path: string; bytes: Uint8Array }) => textIn(new Map([[path, bytes]]), path),
  zip: zipSkill,
};

export type Served = typeof jobs;

serveJobs(jobs);
