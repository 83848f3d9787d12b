import { unescape as percentDecode } from 'node:querystring';
import type { Agent, SkillSource } from '@otterbot/shared';
import { Fault, found } from '../core/errors.ts';
import { packageFile } from '../core/package-files.ts';
import type { NetworkGate } from '../network/gate.ts';
import { absoluteFolder } from '../profiles/folder.ts';
import { type Connect, readBody } from '../web/exchange.ts';
import type { Bundle } from './bundle.ts';
import { follow } from './download.ts';
import type { Repository } from './git.ts';
import type { SkillJobs } from './jobs.ts';
import { isMainFile, stemOf } from './names.ts';

const FETCH_MS = 120_000;
const KINDS = ['markdown', 'file', 'path', 'url', 'git', 'shipped'] as const;

/** What an address that was pasted from a browser stands for: a repository's folder, or one file. */
export function locate(address: string): Repository | URL {
  const url = new URL(address);
  if (/\.git\/?$/.test(url.pathname)) return { url: url.origin + url.pathname };
  const [owner, name, view, ref, ...path] = url.pathname.split('/').filter(Boolean);
  if (!/^(www\.)?github\.com$/.test(url.host) || !name || (view && view !== 'tree' && view !== 'blob'))
    return url;
  if (view === 'blob' && !isMainFile(path.pop() ?? '')) return new URL(url.href.replace('/blob/', '/raw/'));
  return {
    url: `https://github.com/${owner}/${name}.git`,
    ref: ref && percentDecode(ref),
    folder: percentDecode(path.join('/')),
  };
}

export interface SourcesDeps {
  network: NetworkGate;
  env: NodeJS.ProcessEnv;
  jobs: SkillJobs;
}

/** Reads the skills in whatever the owner points at. It stores nothing and runs nothing of theirs. */
export class Sources {
  readonly #deps: SourcesDeps;

  constructor(deps: SourcesDeps) {
    this.#deps = deps;
  }

  shipped(): Promise<Bundle[]> {
    return this.#deps.jobs.run('fromPath', packageFile('../../assets/skills'));
  }

  async read(agent: Agent, source: SkillSource): Promise<Bundle[]> {
    if (KINDS.filter((kind) => source[kind] !== undefined).length !== 1) {
      throw new Fault('invalid', `Give exactly one of: ${KINDS.join(', ')}.`);
    }
    const bundles = await this.#read(agent, source);
    if (bundles.length === 0)
      throw new Fault('invalid', 'There is no SKILL.md or other Markdown file there.');
    // A repository often holds the same skill once for each agent that it supports.
    const distinct = new Map(bundles.map((bundle, index) => [bundle.digest || index, bundle]));
    return [...distinct.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  async #read(
    agent: Agent,
    { markdown, file, path, url, git, shipped, ...part }: SkillSource,
  ): Promise<Bundle[]> {
    const { jobs } = this.#deps;
    if (shipped !== undefined) {
      return [
        found(
          (await this.shipped()).find(({ name }) => name === shipped),
          `shipped skill "${shipped}"`,
        ),
      ];
    }
    if (path !== undefined) return jobs.run('fromPath', absoluteFolder(path));
    if (file) return jobs.run('fromBytes', { name: file.name, bytes: Buffer.from(file.data, 'base64') });
    const address = url ?? git;
    if (!address) return jobs.run('fromBytes', { name: '', bytes: Buffer.from(markdown ?? '') });
    const { username, password } = new URL(address);
    if (username || password) throw new Fault('invalid', 'The address cannot hold a user name or password.');
    const located = locate(address);
    const place = git && located instanceof URL ? { url: git } : located;
    return jobs.run(
      'fromBytes',
      await this.#fetch(agent, place instanceof URL ? place : { ...place, ...part }),
    );
  }

  async #fetch(agent: Agent, place: Repository | URL): Promise<{ name: string; bytes: Buffer }> {
    const { network, env } = this.#deps;
    const connect: Connect = (destination, signal) => network.connect(agent, destination, signal);
    const signal = AbortSignal.timeout(FETCH_MS);
    if (!(place instanceof URL)) {
      const bytes = await (await import('./git.ts')).zipRepository(place, { connect, env, signal });
      return { name: `${stemOf((place.folder || place.url).replace(/\/+$/, ''))}.zip`, bytes };
    }
    const { response } = await follow({ url: place, method: 'GET', headers: {} }, connect, signal);
    const bytes = await readBody(response, signal);
    if (/^text\/html/i.test(response.headers['content-type'] ?? '')) {
      throw new Fault(
        'invalid',
        `${place} is a web page. Give the address of the raw file, a zip, or a repository that ends in .git.`,
      );
    }
    return { name: percentDecode(place.pathname.replace(/^.*\//, '')), bytes };
  }
}
