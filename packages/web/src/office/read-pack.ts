import { PACK_LIMITS, type PackKind } from '@otterbot/shared';
import { encodeFile, readJson } from '../app/read-file.ts';
import { formatBytes } from '../ui/format.ts';

/** Letters outside a to z go by their code points, so that different names get different ids. */
function idFor(name: string): string {
  const plain = name.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '');
  const spelled = plain.replace(/(?![a-z])\p{L}/gu, (letter) => letter.codePointAt(0)?.toString(36) ?? '');
  return (
    spelled
      .match(/[a-z0-9]+/g)
      ?.join('-')
      .slice(0, 64) ?? 'pack'
  );
}

/** The call that adds the files that the owner chose: a model, a manifest, or both. */
export async function readPack(kind: PackKind, files: File[]) {
  const large = files.find(({ size }) => size > PACK_LIMITS.modelBytes);
  if (large) throw new Error(`${large.name} is over the limit of ${formatBytes(PACK_LIMITS.modelBytes)}.`);
  const json = files.find(({ name }) => /\.json$/i.test(name));
  const model = files.find((file) => file !== json);
  if (kind === 'scenes' && !json) throw new Error("Choose the scene's manifest.json.");
  const manifest = {
    name: model?.name.replace(/\.\w+$/, ''),
    ...(json && ((await readJson(json)) as object)),
  };
  const body = { manifest, model: model && (await encodeFile(model)).data };
  return { kind, id: idFor(String(manifest.name)), body };
}
