import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { z } from 'zod';
import { Fault } from '../../core/errors.ts';
import { SECRET_NAME } from '../../mcp/secret-values.ts';
import { createRedactor } from '../../secrets/redaction.ts';
import { readJson, readText, type StateFolder } from './folder.ts';
import type { Settings } from './settings.ts';

/** A key as it is, or where OpenClaw finds it. */
export const Secret = z.union([
  z.string(),
  z.object({ source: z.string(), provider: z.string().default('default'), id: z.string() }),
]);
type Secret = z.infer<typeof Secret>;

const VARIABLE = /\$(\$?)\{([A-Z_][A-Z0-9_]*)\}/g;
/** No bare word, or `mode: "token"` and a stand-in such as `ollama-local` would be hidden in every note. */
const LIKE_A_KEY = /^(?=.*[\dA-Z])[^\s$]{12,}$/;

/**
 * Resolves OpenClaw's keys from its own folder alone: never from OtterBot's environment, and never by running a
 * program. It notes each key that it meets, so that those can be kept out of personas and memories.
 */
export class Keys {
  readonly #variables = new Map<string, string | undefined>();
  readonly #stored = new Map<string, string>();
  readonly #files = new Map<string, unknown>();
  readonly #seen = new Set<string>();
  #redact?: (text: string) => string;

  static async read(folder: StateFolder, settings: Settings): Promise<Keys> {
    const keys = new Keys();
    const { vars, ...direct } = settings.env;
    const dotEnv = await folder.attempt('.env', () => readText(join(folder.root, '.env')));
    for (const [name, value] of Object.entries({ ...direct, ...vars, ...parseEnv(dotEnv ?? '') }))
      if (typeof value === 'string') keys.#variables.set(name, value);
    const live = "scope_kind = 'team' and deleted_at_ms is null";
    type Row = { name: string; value: string };
    for (const { name, value } of await folder.rows<Row>(folder.database, 'secret_store_entries', live))
      keys.#stored.set(name, value);
    for (const [name, { path, mode }] of Object.entries(settings.secrets.providers)) {
      const read = mode === 'singleValue' ? readText : readJson;
      if (path)
        keys.#files.set(name, await folder.attempt(path, () => read(folder.locate(path), folder.root)));
    }
    keys.notice([settings, Object.fromEntries(keys.#variables), Object.fromEntries(keys.#stored)]);
    keys.notice([...keys.#files.values()], 'secret');
    return keys;
  }

  variable(name: string): string | undefined {
    return this.#variables.get(name) || undefined;
  }

  /** Each `${NAME}` in a text, or in all the texts of a value. */
  fill<Value>(value: Value): Value {
    const fillText = (text: string) =>
      text.replace(VARIABLE, (whole, escaped, name) => (escaped ? whole.slice(1) : this.#needed(name)));
    return JSON.parse(JSON.stringify(value), (_, each) => (typeof each === 'string' ? fillText(each) : each));
  }

  resolve(secret: Secret | undefined): string | undefined {
    if (typeof secret !== 'object') return secret && this.fill(secret);
    const { source, provider, id } = secret;
    if (source === 'env') return this.#needed(id);
    if (source === 'exec')
      throw new Fault('invalid', 'Its key comes from a program, which an import does not run.');
    const pointer = id.split('/').slice(1);
    const found =
      source === 'store'
        ? this.#stored.get(id)
        : pointer.reduce(
            (held, part) => Object(held)[part.replaceAll('~1', '/').replaceAll('~0', '~')],
            this.#files.get(provider),
          );
    if (typeof found !== 'string') throw new Fault('invalid', `Its key ${id} is not in OpenClaw's folder.`);
    return found.trim();
  }

  /** Notes the texts in a value whose names suggest a secret. */
  notice(value: unknown, name = ''): void {
    if (typeof value === 'string') {
      const key = value.replace(/^Bearer /i, '').trim();
      if (SECRET_NAME.test(name) && !/(file|path|dir)$/i.test(name) && LIKE_A_KEY.test(key))
        this.#seen.add(key);
      this.#redact = undefined;
    } else if (typeof value === 'object' && value !== null) {
      for (const [key, each] of Object.entries(value)) this.notice(each, name === 'secret' ? name : key);
    }
  }

  hide(text: string): string {
    this.#redact ??= createRedactor([...this.#seen].map((key) => ({ text: key, by: '[secret]' })));
    return this.#redact(text);
  }

  #needed(name: string): string {
    const value = this.variable(name) ?? this.#stored.get(name);
    if (!value) throw new Fault('invalid', `It needs ${name}. Put that in the .env of OpenClaw's folder.`);
    return value;
  }
}
