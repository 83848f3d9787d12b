import type { ProviderInput } from '@otterbot/shared';
import { Fault } from '../core/errors.ts';
import { KINDS, type ProviderConfig } from './kinds.ts';

/** Takes an address as people paste it: with or without `/v1`, or with a whole endpoint's path. */
function apiRoot(address: string, { kind }: ProviderInput): string {
  const url = new URL(address);
  if (url.username || url.password)
    throw new Fault(
      'invalid',
      "A provider's address cannot hold a name or a password. Give its key as the API key.",
    );
  const path = url.pathname
    .replace(/\/+$/, '')
    .replace(/\/(chat\/completions|messages|responses|models)$/, '');
  const lacksVersion = KINDS[kind].addsVersion ? !path.endsWith('/v1') : path === '';
  return `${url.origin}${path}${lacksVersion ? '/v1' : ''}`;
}

/** A variable such as OLLAMA_HOST may hold only a host, or a host and a port. */
function environmentUrl({ kind }: ProviderInput, env: NodeJS.ProcessEnv): string | undefined {
  const { urlVariable, defaultUrl = '' } = KINDS[kind];
  const value = urlVariable && env[urlVariable]?.trim();
  if (!value) return undefined;
  const url = URL.parse(value.includes('://') ? value : `http://${value}`);
  if (!url) throw new Fault('invalid', `${urlVariable} is not an address: "${value}".`);
  if (!value.includes('://')) url.port ||= new URL(defaultUrl).port;
  return url.href;
}

/** Fills in the address, and the key too if no address was given: the environment's key goes nowhere else. */
export function completeConfig(input: ProviderInput, env: NodeJS.ProcessEnv): ProviderConfig {
  const { label, defaultUrl, keyVariable } = KINDS[input.kind];
  const address = input.baseUrl ?? environmentUrl(input, env) ?? defaultUrl;
  if (!address) throw new Fault('invalid', `A provider of the kind ${input.kind} needs a baseUrl.`);
  const baseUrl = apiRoot(address, input);
  const apiKey = input.apiKey || (keyVariable && !input.baseUrl && env[keyVariable]?.trim()) || undefined;
  if (keyVariable && !apiKey && baseUrl === defaultUrl) {
    throw new Fault('invalid', `${label} needs an API key. Add one in the app, or set ${keyVariable}.`);
  }
  return { ...input, baseUrl, apiKey };
}
