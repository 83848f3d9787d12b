import { globSync, readdirSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { errorCode, Fault } from '../core/errors.ts';
import { BlobStore } from '../storage/blob-store.ts';
import type { Home } from '../storage/home.ts';
import { writeJsonFile } from '../storage/json-file.ts';
import { type HeldKey, keepKey } from '../storage/key-keeper.ts';
import { type Keys, randomKey, randomName, succeedKeys } from '../storage/keys.ts';
import { changeOver } from '../storage/staging.ts';
import { existingKeys } from './existing-keys.ts';
import { snapshot, withSidecars } from './snapshot.ts';
import { withStoppedHome } from './stopped-home.ts';
import { omissions } from './write-backup.ts';

/** The new key is in the owner's hands, or safely kept, before anything is written under it. */
async function newKeyFor(home: Home, old: Keys, env: NodeJS.ProcessEnv): Promise<Keys> {
  const name = randomName();
  const chosen = env.OTTERBOT_NEW_DB_KEY?.trim();
  if (chosen === old.secret) throw new Fault('invalid', 'OTTERBOT_NEW_DB_KEY is the present key.');
  if (old.place !== 'environment')
    return succeedKeys(old, name, await keepKey(home, name, chosen || randomKey()));
  if (!chosen)
    throw new Fault(
      'invalid',
      `You supply the key in ${old.source}, so supply the new one in OTTERBOT_NEW_DB_KEY.`,
    );
  return succeedKeys(old, name, {
    secret: chosen,
    place: 'environment',
    source: old.source,
  } satisfies HeldKey);
}

/** Gives the folders that it filled. A blob that does not open is copied as it is, and `onDamaged` is told its file. */
async function copyBlobs(
  [home, from]: [Home, BlobStore],
  [staged, to]: [Home, BlobStore],
  onDamaged: (file: string) => void,
): Promise<string[]> {
  const folders = new Set<string>();
  // Listed, since a glob's star does not enter a profile that is a link.
  for (const agentId of readdirSync(home.profiles).filter((name) => !name.includes('.'))) {
    const folder = `data/profiles/${agentId}/blobs`;
    for (const path of globSync('*/blob_*', { cwd: join(home.root, folder) })) {
      const [conversationId = '', id = ''] = path.split('/');
      // What a crash left half written has a suffix.
      if (id.includes('.')) continue;
      const owner = { agentId, conversationId };
      const file = join(home.root, folder, path);
      const content = await from.get(owner, id).catch((error) => {
        if (!(error instanceof Fault)) throw unreadable(file, error);
      });
      if (content) await to.put(owner, content, id);
      else {
        await copyAsItIs(file, join(staged.root, folder, path));
        onDamaged(file);
      }
      folders.add(folder);
    }
  }
  return [...folders];
}

const unreadable = (file: string, error: unknown) =>
  new Fault(
    'conflict',
    `${file} cannot be read (${errorCode(error)}), so the key was not changed. Mend or delete it, and try again.`,
  );

async function copyAsItIs(file: string, target: string): Promise<void> {
  await mkdir(dirname(target), { recursive: true, mode: 0o700 });
  await writeFile(target, await readFile(file), { mode: 0o600, flush: true });
}

/** Encrypts every database and blob afresh under a new key. Whenever it is killed, one key opens all of the home. */
export async function rotateKey(
  home: Home,
  env: NodeJS.ProcessEnv,
): Promise<{ old: Keys; next: Keys; leftOut: string[] }> {
  await existingKeys(home, env);
  return withStoppedHome(home, async (staged) => {
    const old = await existingKeys(home, env);
    const next = await newKeyFor(home, old, env);
    const { copied, damaged } = await snapshot(home, staged, old.derive('database'), next.derive('database'));
    if (damaged[0]) throw new Fault('conflict', `${damaged[0]} is damaged, so the key was not changed.`);
    const { leaveOut, list } = omissions();
    const blobs = await copyBlobs(
      [home, new BlobStore(home, old.derive('blobs'))],
      [staged, new BlobStore(staged, next.derive('blobs'))],
      (file) => leaveOut(`${file} is damaged, and stays as it was.`),
    );
    writeJsonFile(staged.keyRecord, next.record);
    changeOver(home, [...copied, ...blobs, 'data/key.json'], { leaving: copied.flatMap(withSidecars) });
    return { old, next, leftOut: list() };
  });
}
