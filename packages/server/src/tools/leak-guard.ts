import type { CardField, EffectKind, StandingRule } from '@otterbot/shared';
import type { StandingRules } from '../approvals/standing-rules.ts';
import { mailboxesIn, siteOf, sitesNamedIn } from '../leaks/addresses.ts';
import { wordsOf } from '../leaks/echo.ts';
import { Links } from '../leaks/links.ts';
import { type Marks, READS_TOLD } from '../leaks/marks.ts';
import type { Outlet } from '../leaks/outlet.ts';
import { type Known, onlyFollows, strangersTo } from '../leaks/verdict.ts';
import { destinationOf, hostListedFor } from '../network/hosts.ts';
import type { SecretsStore } from '../secrets/secrets-store.ts';
import type { Database } from '../storage/database.ts';
import { judgeLeak } from './policy.ts';
import type { Effect, ToolContext, ToolResult } from './tool.ts';

export interface LeakGuardDeps {
  control: Database;
  marks: Marks;
  rules: StandingRules;
  secrets: SecretsStore;
}

/** A call, and the request that it is part of, if any. */
export type Caller = Pick<ToolContext, 'agent' | 'conversationId' | 'stepId'> & { rootRunId?: string };

export interface Leak {
  verdict: 'ask' | 'refuse';
  sites: string[];
  read: string[];
}

const READS: Effect['kind'][] = ['file-read', 'mail-read', 'host'];
/** Whoever always lets a bot send to a site has allowed that site. */
const SENDS: EffectKind[] = ['web-read', 'web-write', 'page-act'];

const holderOf = ({ agent, conversationId }: Caller) => ({ agentId: agent.id, conversationId });

export function leakFields({ sites, read }: Leak): CardField[] {
  const told = read.slice(0, READS_TOLD).reverse();
  return [
    { label: 'Could send your data to', text: sites.join('\n') },
    {
      label: 'What it has seen',
      text: [...told, ...(read.length > READS_TOLD ? ['And more'] : [])].join('\n'),
    },
  ];
}

/** The gate's side of the leak guard: it hands the stored marks to `strangersTo`, and keeps them up. */
export class LeakGuard {
  readonly #deps: LeakGuardDeps;
  readonly #links: Links;

  constructor(deps: LeakGuardDeps) {
    this.#deps = deps;
    this.#links = new Links(deps.control);
  }

  /** Undefined if the call can take nothing private to a site that the owner has not named or allowed. */
  leakOf({ sends, reads }: Pick<Effect, 'sends' | 'reads'>, caller: Caller): Leak | undefined {
    const verdict = judgeLeak(caller.agent.policy);
    if (!sends || verdict === 'allow' || !(sends.carries || this.#isMarked(caller))) return undefined;
    const read = this.#deps.marks.readsOf(holderOf(caller), caller.stepId);
    const knowsAll = sends.source && read.every((what) => what === reads) && siteOf(sends.source);
    const sites = strangersTo(sends, this.#knownTo(caller, sends)).filter((site) => site !== knowsAll);
    if (sites.length === 0) return undefined;
    return { verdict, sites, read: sends.carries ? [sends.carries, ...read] : read };
  }

  /** A site that is allowed must not pass the model's words on to one that is not, by a redirect. */
  mayRedirect({ sends }: Effect, caller: Caller, address: string): boolean {
    if (!sends || !this.leakOf({ sends: { by: 'request', to: [address] } }, caller)) return true;
    const from = sends.to[0] ?? '';
    const known = this.#knownTo(caller);
    return siteOf(from) === siteOf(address) || onlyFollows(sends, known) || !known.isEcho(address, from);
  }

  /** Call it in the transaction that starts the call, so that no result can be stored without its mark. */
  noteStart({ kind, summary, reads, sends }: Effect, caller: Caller): void {
    const { marks, secrets } = this.#deps;
    const words = sends ? wordsOf(sends) : [];
    if (sends && words.length > 0 && this.#isMarked(caller) && !onlyFollows(sends, this.#knownTo(caller)))
      this.#links.noteSent(holderOf(caller), sends.to, words);
    const read = reads ?? sends?.carries ?? (READS.includes(kind) ? summary : undefined);
    if (read) marks.noteRead(holderOf(caller), secrets.redact(read, caller.agent.id), caller.stepId);
  }

  /** Call it before the result is stored. */
  noteResult({ text, page, reads, tellsOf = [], ownersWords }: ToolResult, caller: Caller): void {
    const { marks } = this.#deps;
    if (page) this.#links.notePage(page, text, caller.agent.id);
    if (reads) marks.noteRead(holderOf(caller), reads, caller.stepId);
    if (ownersWords) marks.noteNamed(holderOf(caller), ownersWords);
    for (const holder of tellsOf) marks.carry(holder, holderOf(caller), 'read');
  }

  #isMarked(caller: Caller): boolean {
    return this.#deps.marks.isMarked(holderOf(caller), caller.stepId);
  }

  #knownTo(caller: Caller, outlet?: Outlet): Known {
    return {
      isAllowed: (address) =>
        outlet?.by === 'mail' ? this.#mayWriteTo(address, caller) : this.#isAllowed(address, caller),
      isGiven: (address) =>
        this.#deps.marks.allows(holderOf(caller), 'link', address) || this.#links.isGiven(address),
      isEcho: (link, from) => this.#links.echoesOn(from, caller.agent.id)(link),
    };
  }

  #mayWriteTo(mailbox: string, caller: Caller): boolean {
    const { marks, rules } = this.#deps;
    const { agent, rootRunId = '' } = caller;
    const namesIt = ({ agentId, effect, target }: StandingRule) =>
      agentId === agent.id && ['leak', 'mail-send'].includes(effect) && target.split(', ').includes(mailbox);
    return (
      [holderOf(caller), { id: rootRunId }].some((holder) => marks.allows(holder, 'site', mailbox)) ||
      rules.list().some(namesIt) ||
      mailboxesIn(agent.soul).includes(mailbox)
    );
  }

  #isAllowed(address: string, caller: Caller): boolean {
    const { marks, rules, secrets } = this.#deps;
    const { agent, rootRunId = '' } = caller;
    const [url, site] = [URL.parse(address), siteOf(address)];
    if (!url || !site) return false;
    const { port } = destinationOf(url);
    const hasRule = (effect: EffectKind, target: string) =>
      rules.allows({ agentId: agent.id, effect, target });
    return (
      [holderOf(caller), { id: rootRunId }].some((holder) => marks.allows(holder, 'site', site)) ||
      agent.network.allow.some((entry) => siteOf(`http://${hostListedFor(entry, port) ?? ''}`) === site) ||
      hasRule('leak', site) ||
      SENDS.some((effect) => hasRule(effect, url.origin)) ||
      secrets.listHandles(agent.id).some(({ origins }) => origins.includes(url.origin)) ||
      sitesNamedIn(agent.soul).includes(site)
    );
  }
}
