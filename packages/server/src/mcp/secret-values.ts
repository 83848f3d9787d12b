import { unescape as percentDecoded } from 'node:querystring';
import type { McpConfig } from '@otterbot/shared';

export const SECRET_NAME = /key|token|secret|pass|pwd|auth|credential|cookie|session|signature/i;
/** A word, a path, a site or a media type. Hiding "production" would garble every file that a bot reads. */
const ORDINARY = /^([a-z]{1,16}|[~.]?\/[\w ./-]*|https?:\/\/[\w.:-]+\/?|(application|text)\/[\w+-]+)$/i;

/** Some services put the key in the path, where only its look tells: a long run of letters and digits, or a UUID. */
const looksRandom = (part: string) =>
  /[\da-f]{8}(-[\da-f]{4}){3}-/i.test(part) ||
  (part.match(/[a-z\d]{16,}/gi) ?? []).some((run) => /\d/.test(run) && /[a-z]/i.test(run));

/** Read from the text, since parsing respells a value. Each is given as it is written, and as the service reads it. */
function inUrl(text: string): string[] {
  const [, scheme, user = '', password = '', path = ''] =
    /^([\w+:.-]+):\/\/(?:([^/:?]*)(?::([^/]*))?@)?[^/?#]*([^?#]*)/.exec(text) ?? [];
  if (!scheme) return [];
  const [, query = ''] = /\?([^#]*)/.exec(text) ?? [];
  const inQuery = query.split('&').flatMap((pair) => {
    const [name = '', value = ''] = pair.split(/=(.*)/);
    return SECRET_NAME.test(name) || looksRandom(value) ? value : [];
  });
  const inPath = scheme.startsWith('http') ? [user, ...path.split('/')].filter(looksRandom) : [];
  return [password, ...inQuery, ...inPath].flatMap((value) => [value, percentDecoded(value)]);
}

function inSetting([name, value]: [string, string]): string[] {
  if (ORDINARY.test(value) && !SECRET_NAME.test(name)) return [];
  // A variable may hold whole headers, as JSON.
  const [, token = ''] = /\b(?:Bearer|Basic|Token) +([^\s"',]+)/i.exec(value) ?? [];
  return [value, token, ...inUrl(value)];
}

/** As in `--token VALUE`, `--token=VALUE`, `-e TOKEN=VALUE` and `--header "Authorization: VALUE"`. */
function inArgument(argument: string, before = ''): string[] {
  const [, name = '', value = ''] = /^([\w-]+)(?:=|: ?)(.+)$/.exec(argument) ?? [];
  if (SECRET_NAME.test(name)) return inSetting([name, value]);
  const follows = /^-[\w-]+$/.test(before) && SECRET_NAME.test(before) && !argument.startsWith('-');
  return follows ? [argument] : [...inUrl(argument), ...inUrl(value)];
}

export const wordsOf = (config: McpConfig) =>
  'url' in config ? [config.url] : [config.command, ...config.args];

/** Its command or its address, without the keys in it, however short. */
export function describeTarget(config: McpConfig): string {
  const inWords = secretValuesOf({ ...config, ...('url' in config ? { headers: {} } : { env: {} }) });
  // Longest first, since one may hold another.
  inWords.sort((a, b) => b.length - a.length);
  return inWords.reduce((text, secret) => text.replaceAll(secret, '[secret]'), wordsOf(config).join(' '));
}

/** What must be hidden wherever it shows up, such as in a tool's result. */
export function secretValuesOf(config: McpConfig): string[] {
  const found =
    'url' in config
      ? [
          ...inUrl(config.url),
          ...Object.entries(config.headers).flatMap(inSetting),
          config.oauth?.clientSecret,
        ]
      : [
          ...config.args.flatMap((argument, index) => inArgument(argument, config.args[index - 1])),
          ...Object.entries(config.env).flatMap(inSetting),
        ];
  return [...new Set(found.flatMap((value) => value || []))];
}
