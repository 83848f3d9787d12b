import type { Secrets } from '@otterbot/guest/browser/contract';
import type { Clock } from '../core/clock.ts';
import { Fault } from '../core/errors.ts';
import type { SecretsStore } from '../secrets/secrets-store.ts';

interface Deps {
  secrets: SecretsStore;
  clock: Clock;
}

const HANDLE = /\{\{\s*(secret|totp):([\w.-]+)\s*\}\}/g;

export const hasHandle = (text: string) => text.search(HANDLE) >= 0;

async function codeFrom(name: string, seed: string, now: Date): Promise<string> {
  const { TOTP, URI } = await import('otpauth');
  try {
    const totp = /^otpauth:/i.test(seed) ? URI.parse(seed) : new TOTP({ secret: seed.replace(/[\s-]/g, '') });
    return totp.generate({ timestamp: now.getTime() });
  } catch {
    // The library's message would quote the seed.
    throw new Fault('invalid', `The secret ${name} is neither an otpauth:// address nor a base32 key.`);
  }
}

/** Puts values in place of handles, or refuses if one is not bound to `origin`. An authenticator's key gives its code. */
export async function fillSecrets({ secrets, clock }: Deps, agentId: string, text: string, origin: string) {
  const values: Secrets['values'] = [];
  for (const [handle, kind, name = ''] of text.matchAll(HANDLE)) {
    const stored = secrets.fillHandles(agentId, `{{secret:${name}}}`, origin);
    const isCode = kind === 'totp' || /^otpauth:/i.test(stored.trim());
    values.push({ handle, value: isCode ? await codeFrom(name, stored.trim(), clock.now()) : stored });
  }
  const filled = text.replace(HANDLE, (handle) => values.find((each) => each.handle === handle)?.value ?? '');
  // Hiding a shorter one wherever it occurs would garble the page. Its own field is still masked.
  return { text: filled, secrets: { origin, values: values.filter(({ value }) => value.length >= 4) } };
}
