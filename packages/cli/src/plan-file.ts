import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { expandTilde } from '@otterbot/server/home';
import { decodeText } from '@otterbot/server/text';
import { LIMITS, type PlanDefinition } from '@otterbot/shared';
import { parse } from 'yaml';

/** Reads a plan written in YAML or JSON. Its folder is found from the file's own. The server checks the rest. */
export async function readPlanFile(path: string): Promise<PlanDefinition> {
  try {
    const bytes = readFileSync(path);
    if (bytes.length > LIMITS.bodyBytes) throw new Error(`It is over ${LIMITS.bodyBytes / 2 ** 20} MiB.`);
    // Every value is read as text, so that an id such as 1.10 or a command such as true stays as written.
    const plan = parse((await decodeText(bytes, path)).text.replace(/\r\n?/g, '\n'), {
      schema: 'failsafe',
      merge: true,
      maxAliasCount: 10_000,
    });
    if (!plan?.groups) throw new Error('A plan has a "goal" and "groups", each group with its "tasks".');
    return {
      ...plan,
      folder: plan.folder ? resolve(dirname(path), expandTilde(String(plan.folder))) : undefined,
      concurrency: plan.concurrency && Number(plan.concurrency),
    };
  } catch (error) {
    throw new Error(`${path}: ${(error as Error).message}`);
  }
}
