import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { Tree } from './tree.ts';

function scratch() {
  const root = fs.mkdtempSync(join(tmpdir(), 'otterbot-tree-'));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const put = (path: string, content = '') => {
    fs.mkdirSync(dirname(join(root, path)), { recursive: true });
    fs.writeFileSync(join(root, path), content);
  };
  async function look() {
    const tree = new Tree(root, () => false);
    onTestFinished(() => tree.close());
    await tree.refresh();
    return tree;
  }
  return { root, put, look };
}

test('the nearest .gitignore that has a say decides', async () => {
  const { put, look } = scratch();
  put('.gitignore', '*.log\n/top\nout/');
  put('a/.gitignore', '!keep.log');
  for (const path of ['x.log', 'top', 'out/x', 'a/top', 'a/out', 'a/keep.log', 'a/x.log', '.git/x.log'])
    put(path);
  expect([...(await look()).stamps.keys()].sort()).toEqual([
    ...['.git', '.git/x.log', '.gitignore', 'a', 'a/.gitignore', 'a/keep.log', 'a/out', 'a/top'],
  ]);
});

test('a tree that is watched misses no change, however soon it is asked', async () => {
  const { root, put, look } = scratch();
  for (let index = 0; index < 320; index++) put(`many/${index}`);
  const watched = await look();
  const path = fc
    .array(fc.constantFrom('a', 'b'), { minLength: 1, maxLength: 3 })
    .map((names) => names.join('/'));
  const changes = {
    write: (at: string, other: string) => put(at, other),
    append: (at: string) => fs.appendFileSync(join(root, at), 'more'),
    remove: (at: string) => fs.rmSync(join(root, at), { recursive: true }),
    move: (at: string, other: string) => fs.renameSync(join(root, at), join(root, other)),
    ignore: (at: string, other: string) => put(`${dirname(at)}/.gitignore`, other.length > 3 ? '' : other),
  };
  const change = fc.tuple(fc.constantFrom(...Object.values(changes), changes.write), path, path);
  for (const round of await fc.sample(fc.array(change, { minLength: 1, maxLength: 4 }), {
    seed: 1,
    numRuns: 150,
  })) {
    const before = new Map(watched.stamps);
    watched.changed.clear();
    for (const [make, at, other] of round) await Promise.try(make, at, other).catch(() => {});
    await watched.refresh();
    const fresh = await look();
    expect(watched.stamps).toEqual(fresh.stamps);
    const differing = [...before.keys(), ...fresh.stamps.keys()].filter(
      (at) => before.get(at) !== fresh.stamps.get(at),
    );
    expect(differing.filter((at) => !watched.changed.has(at))).toEqual([]);
    fresh.close();
  }
});

test('a change is found even if the kernel dropped its event among too many', async () => {
  const { root, put, look } = scratch();
  for (let index = 0; index < 320; index++) put(`many/${index}`);
  put('quiet/file');
  const tree = await look();
  tree.changed.clear();
  for (let index = 0; index < 17_000; index++) fs.chmodSync(join(root, `many/${index % 2}`), 0o600);
  put('quiet/file', 'changed');
  await tree.refresh();
  expect(tree.changed).toContain('quiet/file');
});
