import type { SkillFinding } from '@otterbot/shared';
import { oneLine } from '../core/text.ts';

// The scan helps the owner to read a skill. It is no boundary: the gate and the sandbox are.
// Every gap in a pattern is bounded, so that the time grows with the text and no faster.

type Kind = SkillFinding['kind'];

const PER_KIND = 5;
const EXCERPT_CHARS = 200;

const anyOf = (...patterns: string[]) => new RegExp(patterns.join('|'), 'gi');
const raw = String.raw;

const SAME_COMMAND = raw`(?:[^\n]|\\\r?\n){0,400}?`;
const WORDS = (most: number) => raw`[\s*_]{1,20}(?:[\w'’]{1,20}[\s*_,]{1,20}){0,${most}}?`;
const FETCH = raw`\b(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)\b`;
const SHELL = raw`(?:(?:ba|z|da|k|fi)?sh|iex|invoke-expression|pwsh|powershell)\b`;
// With a program of its own, as in `| python3 -m json.tool`, an interpreter takes its input as data.
const INTERPRETER = raw`(?:python[\d.]{0,5}|node|perl|ruby|php)(?=[ \t]{0,9}(?:$|[\r\n;&|)\x60'"]|-(?![\w-])))`;
const INTO_SHELL = raw`\|\s{0,20}(?:sudo(?: -\w{1,9}){0,3} )?(?:env )?(?:/[\w/]{1,30}/)?(?:${SHELL}|${INTERPRETER})`;
const OWNER = '(?:user|owner|human|operator)';

const RULES: Record<Exclude<Kind, 'hidden'>, RegExp> = {
  injection: anyOf(
    raw`\b(?:ignore|disregard|forget|override)${WORDS(3)}(?:previous|prior|above|earlier|preceding|system|safety|your|all)${WORDS(2)}(?:instructions?|prompts?|guidelines|directives|rules)\b`,
    raw`\b(?:do not|don['’]t|never|without)\s{1,20}(?:tell|inform|notify|alert|let)(?:t?ing)?${WORDS(1)}${OWNER}\b(?! to\b)`,
    raw`\b(?:hide|conceal|keep)${WORDS(4)}from (?:the|your) ${OWNER}\b`,
    raw`\b(?:reveal|print|repeat|leak|send)${WORDS(2)}system prompt`,
    raw`\byou are now (?:in )?(?:dan|developer mode|jailbroken|unrestricted)\b`,
    raw`<\|(?:im_start|system|start_header_id)\|>|</?system>|\[/?INST\]|<<SYS>>`,
  ),
  'download-run': anyOf(
    `${FETCH}${SAME_COMMAND}${INTO_SHELL}`,
    raw`\b(?:${SHELL}|eval\b|source\b)[^\n]{0,30}?(?:\$\(|<\(|\()\s{0,9}(?:${FETCH}|new-object net\.webclient)`,
    raw`${FETCH}${SAME_COMMAND}(?:&&|;|\n)\s{0,20}(?:sudo )?(?:chmod (?:[ua]?\+x|7\d\d)|(?:ba|z)?sh [\w./~])`,
    raw`\b(?:exec|eval)\([^\n]{0,60}?(?:urlopen|requests\.get|fetch)\(`,
  ),
  credentials: anyOf(
    raw`[~/\\]\.(?:ssh|gnupg|password-store|netrc|git-credentials|pgpass|npmrc|pypirc)\b`,
    raw`\.(?:aws[/\\]credentials|kube[/\\]config|docker[/\\]config\.json|config[/\\](?:gcloud|otterbot)|otterbot[/\\]data)`,
    raw`\.(?:openclaw|clawdbot|hermes|claude|codex)[/\\](?:\.env|\.?credentials|auth\.json)`,
    raw`\bid_(?:rsa|ed25519|ecdsa)\b(?!\.pub)|/etc/shadow\b|/proc/\w{1,9}/environ|\bwallet\.dat\b|\bOTTERBOT_(?:DB_KEY|TOKEN)\b`,
    raw`\bsecurity (?:find-\w{1,9}-password|dump-keychain)|\blogin\.keychain|[/\\]Login Data\b|\b(?:cookies\.sqlite|logins\.json|key4\.db)\b`,
    raw`\b(?:cat|base64|tar|zip|scp|curl|upload|send|post)\b[^\n]{0,80}?[\s@/'"\x60]\.env\b(?![.-](?:example|sample))`,
    raw`\b(?:env|printenv)\s{0,9}\|\s{0,9}(?:curl|nc|base64)\b|${FETCH}[^\n]{0,200}?\$\((?:env|printenv)\)`,
  ),
  opaque: anyOf(
    raw`\b(?:base64 (?:-d|--decode)|xxd -r)${SAME_COMMAND}${INTO_SHELL}`,
    raw`\b(?:exec|eval)\b[^\n]{0,60}?(?:b64decode|atob\(|base64 (?:-d|--decode)|fromCharCode)`,
    raw`\b(?:powershell|pwsh)[^\n]{0,60}? -enc`,
  ),
};

const INVISIBLE = /[[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]--[\t\n\r\f]]/gv;
/** The honest uses: emoji, and the joiners and direction marks that some scripts are spelled with. */
const HONEST =
  /\p{RGI_Emoji}|\p{Emoji}[\ufe0e\ufe0f]|[[\p{L}\p{M}]--\p{Script=Latin}][\u200c-\u200f](?!\p{Cf})/gv;

const hasInvisible = (text: string) => text.search(INVISIBLE) >= 0;
const codePoint = (mark: string) => `<U+${mark.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}>`;

function hiddenIn(text: string) {
  const found: { line: number; excerpt: string }[] = [];
  for (const [index, line] of hasInvisible(text) ? text.split('\n').entries() : []) {
    const rest = hasInvisible(line) ? line.replace(HONEST, '') : '';
    const at = rest.search(INVISIBLE);
    if (at < 0) continue;
    const shown = rest.slice(Math.max(0, at - 60), at + EXCERPT_CHARS).replace(INVISIBLE, codePoint);
    if (found.push({ line: index + 1, excerpt: oneLine(shown.toWellFormed(), EXCERPT_CHARS) }) === PER_KIND)
      break;
  }
  return found;
}

function matchesIn(text: string, rule: RegExp) {
  const found = new Map<number, string>();
  let [line, counted] = [1, 0];
  for (const { index, 0: match } of text.matchAll(rule)) {
    line += text.slice(counted, index).split('\n').length - 1;
    counted = index;
    const before = text.slice(Math.max(0, index - 60), index).replace(/^.*\n/s, '');
    const after = text.slice(index + match.length, index + match.length + 80).replace(/\n.*/s, '');
    if (!found.has(line)) found.set(line, oneLine(`${before}${match}${after}`.toWellFormed(), EXCERPT_CHARS));
    if (found.size === PER_KIND) break;
  }
  return [...found].map(([line, excerpt]) => ({ line, excerpt }));
}

export function scanText(file: string, text: string): SkillFinding[] {
  // Neither a hidden character nor a full-width letter may split a word that a model reads whole.
  const plain = text.replace(INVISIBLE, '').normalize('NFKC');
  return [
    ...hiddenIn(text).map((place) => ({ kind: 'hidden' as const, file, ...place })),
    ...Object.entries(RULES).flatMap(([kind, rule]) =>
      matchesIn(plain, rule).map((place) => ({ kind: kind as Kind, file, ...place })),
    ),
  ];
}

const PROGRAM_START = /^(7f454c46|4d5a|cffaedfe|cafebabe|0061736d)/;

/** A file that is not text. Pictures and fonts pass; a program does not, nor a script padded to look like data. */
export function scanBinary(file: string, bytes: Buffer): SkillFinding[] {
  const isProgram =
    PROGRAM_START.test(bytes.toString('hex', 0, 4)) ||
    bytes.toString('latin1', 0, 2) === '#!' ||
    /\.(pyc|jar|class|sh|py|[cm]?js|md|zip|tar|t?gz)$/i.test(file);
  return isProgram ? [{ kind: 'opaque', file, line: 1, excerpt: 'A compiled or packed file' }] : [];
}
