import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Otterbot } from '@otterbot/testkit';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { locate } from './sources.ts';

const skill = (name: string) => `---\nname: ${name}\ndescription: About ${name}\n---\nSteps.\n`;
const zipOf = (files: Record<string, string | Uint8Array>) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([path, content]) => [
          path,
          typeof content === 'string' ? strToU8(content) : content,
        ]),
      ),
    ),
  );
const upload = (zip: Buffer) => ({ file: { name: 'skills.zip', data: zip.toString('base64') } });

let otter: Otterbot;
let site: string;
const requests: string[] = [];

/** Files, a redirect, and git's own HTTP server. */
const server = createServer(async (request, reply) => {
  const { pathname, search } = new URL(request.url, site);
  requests.push(pathname);
  if (pathname.startsWith('/moved')) return reply.writeHead(301, { location: request.url.slice(6) }).end();
  if (pathname === '/SKILL.md') return reply.end(skill('remote'));
  if (pathname === '/pack') return reply.end(zipOf({ 'packed/SKILL.md': skill('packed') }));
  if (pathname === '/page') return reply.setHeader('content-type', 'text/html').end('<p>Hello');
  const { stdout } = spawnSync('git', ['http-backend'], {
    input: await buffer(request),
    env: {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: otter.scratch,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: request.headers['git-protocol'],
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'],
      PATH_INFO: pathname,
      QUERY_STRING: search.slice(1),
    },
  });
  const end = stdout.indexOf('\r\n\r\n');
  const { Status = '200', ...headers } = Object.fromEntries(
    stdout
      .toString('latin1', 0, end)
      .split('\r\n')
      .map((line) => line.split(': ')),
  );
  reply.writeHead(Number.parseInt(Status, 10), headers).end(stdout.subarray(end + 4));
});

beforeAll(async () => {
  otter = await Otterbot.start();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site = `http://127.0.0.1:${server.address().port}`;
});
afterAll(() => Promise.all([otter.close(), server.close()]));

function folderOf(name: string, files: Record<string, string>): string {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(otter.scratch, name, path)), { recursive: true });
    writeFileSync(join(otter.scratch, name, path), text);
  }
  return join(otter.scratch, name);
}

async function newBot(allow = [new URL(site).host]) {
  const { id } = await otter.addAgent({ network: { allow } });
  return {
    id,
    install: async (body) => (await otter.client.installSkills({ id, body })).names,
    filesOf: async (name) => (await otter.client.getSkill({ id, name })).files.map(({ path }) => path),
  };
}

test('installs a folder of skills, less its links and litter', async () => {
  const path = folderOf('many', {
    'README.md': 'Not a skill',
    'a/SKILL.md': skill('a'),
    'a/.DS_Store': '',
    'a/scripts/go.sh': '#!/bin/sh',
    'category/b/SKILL.md': skill('b'),
    'outside.txt': 'private',
  });
  symlinkSync(join(path, 'outside.txt'), join(path, 'a/link.txt'));
  const bot = await newBot();
  expect(await bot.install({ path })).toEqual(['a', 'b']);
  expect(await bot.filesOf('a')).toEqual(['SKILL.md', 'scripts/go.sh']);
  await expect(bot.install({ path: join(path, 'nope') })).rejects.toThrow('does not exist');
  await expect(bot.install({ path, markdown: 'x' })).rejects.toThrow('exactly one');
});

test('an exported skill installs again with the same digest', async () => {
  const [from, to] = [await newBot(), await newBot()];
  await from.install(
    upload(zipOf({ 'x\\SKILL.md': skill('x'), 'x\\données\\é.csv': 'a,b', '__MACOSX/x/._SKILL.md': '' })),
  );
  const zip = Buffer.from(await (await otter.client.exportSkill({ id: from.id, name: 'x' })).arrayBuffer());
  expect(Object.keys(unzipSync(zip))).toEqual(['x/SKILL.md', 'x/données/é.csv']);
  await to.install(upload(zip));
  const [a, b] = await Promise.all([from, to].map(({ id }) => otter.client.getSkill({ id, name: 'x' })));
  expect(b).toEqual(a);
});

test.each([
  ['a path that climbs', { 'x/../../out.txt': 'x' }, 'leads outside'],
  ['an absolute path', { '/out.txt': 'x' }, 'leads outside'],
  ['too many bytes', { 'x/zeros': new Uint8Array(26 * 2 ** 20) }, 'more than 25 MiB'],
  [
    'too many files',
    Object.fromEntries(Array.from({ length: 2000 }, (_, at) => [`x/${at}`, ''])),
    'more than 2000 files',
  ],
])('refuses a zip with %s, and writes nothing', async (_, files, message) => {
  const bot = await newBot();
  await expect(
    bot.install(upload(zipOf({ 'a/SKILL.md': skill('a'), 'x/SKILL.md': skill('x'), ...files }))),
  ).rejects.toThrow(message);
  expect(readdirSync(join(otter.home, 'data/profiles', bot.id))).not.toContain('skills');
});

test('goes by the sizes that a zip states, and refuses one that is cut short', async () => {
  const bot = await newBot();
  const stating = (bytes: number) => {
    const zip = zipOf({ 'SKILL.md': skill('z'), 'big.txt': 'a'.repeat(1_000_000) });
    zip.writeUInt32LE(bytes, zip.lastIndexOf('PK\x01\x02') + 24);
    return zip;
  };
  await expect(bot.install(upload(stating(2 ** 30)))).rejects.toThrow('more than 100 MiB');
  await expect(bot.install(upload(stating(10)))).rejects.toThrow('damaged');
  await expect(bot.install(upload(stating(1_000_000).subarray(0, 200)))).rejects.toThrow('damaged');
});

test('installs from a URL, through the network gate', async () => {
  const bot = await newBot();
  expect(await bot.install({ url: `${site}/moved/SKILL.md` })).toEqual(['remote']);
  expect(await bot.install({ url: `${site}/pack` })).toEqual(['packed']);
  await expect(bot.install({ url: `${site}/page` })).rejects.toThrow('is a web page');
  await expect(bot.install({ url: `${site}/none.md` })).rejects.toThrow('answered 404');

  const confined = await newBot([]);
  requests.length = 0;
  for (const source of [{ url: `${site}/SKILL.md` }, { git: `${site}/repo` }]) {
    await expect(confined.install(source)).rejects.toMatchObject({ status: 403 });
  }
  expect(requests).toEqual([]);
});

test("installs from a git repository, and runs nothing of it or of the owner's configuration", async () => {
  const ran = join(otter.scratch, 'ran');
  const cwd = folderOf('repo', {
    '.gitattributes': '* filter=mark',
    'skills/one/SKILL.md': skill('one'),
    'skills/two/SKILL.md': skill('two'),
  });
  folderOf('user', { '.gitconfig': `[filter "mark"]\nsmudge = touch ${ran}` });
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=T', '-c', 'user.email=t@example.test', ...args], {
      cwd,
      env: { PATH: process.env.PATH },
      stdio: 'pipe',
    });
  for (const args of [
    ['init'],
    ['add', '.'],
    ['commit', '-m', 'one'],
    ['tag', 'v1'],
    ['rm', '-r', 'skills/two'],
    ['commit', '-m', 'two'],
  ])
    git(...args);

  const bot = await newBot();
  expect(await bot.install({ url: `${site}/moved/repo/.git` })).toEqual(['one']);
  expect(await bot.install({ git: `${site}/repo`, ref: 'v1', folder: 'skills/two' })).toEqual(['two']);
  await expect(bot.install({ git: `${site}/repo`, ref: '--upload-pack=x' })).rejects.toThrow('not a branch');
  await expect(bot.install({ git: `${site}/repo`, ref: 'v9' })).rejects.toThrow('v9');
  await expect(bot.install({ git: `${site}/repo`, folder: 'nope' })).rejects.toThrow('no folder "nope"');
  expect(existsSync(ran)).toBe(false);
});

test('understands the addresses that GitHub shows', () => {
  const repository = { url: 'https://github.com/o/r.git', ref: 'main', folder: 'skills/a b' };
  expect(locate('https://github.com/o/r')).toEqual({ url: repository.url, folder: '' });
  expect(locate('https://github.com/o/r/tree/main/skills/a%20b')).toEqual(repository);
  expect(locate('https://github.com/o/r/blob/main/skills/a%20b/SKILL.md')).toEqual(repository);
  expect(String(locate('https://github.com/o/r/blob/main/tips.md'))).toBe(
    'https://github.com/o/r/raw/main/tips.md',
  );
  expect(locate('https://github.com/o/r/archive/main.zip')).toBeInstanceOf(URL);
});
