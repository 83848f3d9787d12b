import {
  MAIL_LIMITS,
  MAIL_PRESETS,
  type MailAccount,
  type MailAccountInput,
  type MailServer,
  presetFor,
} from '@otterbot/shared';
import { and, eq, sql } from 'drizzle-orm';
import { Fault } from '../core/errors.ts';
import { hashOf } from '../core/ids.ts';
import { parseAddress } from '../network/hosts.ts';
import type { SecretsStore } from '../secrets/secrets-store.ts';
import type { Database } from '../storage/database.ts';
import { mailAccounts } from './schema.ts';

export type Account = Omit<MailAccount, 'signedIn'> & { agentId: string };

export const keyOf = ({ agentId, address }: Pick<Account, 'agentId' | 'address'>) => `${agentId} ${address}`;

export const isLoopback = (host: string) =>
  host === 'localhost' || parseAddress(host)?.range() === 'loopback';

const secretName = (address: string) => `mail ${address}`;

/** Where a stored password or token is sent. */
const trustOf = ({ imap, smtp, microsoft }: Account) => hashOf([imap.host, smtp.host, microsoft]);

function refuseCleartext(protocol: string, { host, security }: MailServer): void {
  if (security !== 'none' || isLoopback(host)) return;
  throw new Fault(
    'invalid',
    `${protocol} with no TLS would show the password to the network. It is only for a server on this machine.`,
  );
}

const selectFor = ({ orm }: Database) =>
  orm
    .select()
    .from(mailAccounts)
    .where(eq(mailAccounts.agentId, sql.placeholder('agentId')))
    .orderBy(mailAccounts.address)
    .prepare();

/** Each agent's accounts. A password or refresh token is in the secrets store, and changes together with its account. */
export class Accounts {
  readonly #control: Database;
  readonly #secrets: SecretsStore;
  /** Every step asks, to know whether to offer the tools. */
  #select?: ReturnType<typeof selectFor>;

  constructor({ control, secrets }: { control: Database; secrets: SecretsStore }) {
    this.#control = control;
    this.#secrets = secrets;
  }

  list(agentId: string): Account[] {
    this.#select ??= selectFor(this.#control);
    return this.#select.all({ agentId }).map(({ settings, ...key }) => ({ ...settings, ...key }));
  }

  /** The one with this address, or with none, all of them. */
  matching(agentId: string, address?: string): [Account, ...Account[]] {
    const all = this.list(agentId);
    const [first, ...rest] = all.filter(
      (account) => !address || account.address === address.trim().toLowerCase(),
    );
    if (first) return [first, ...rest];
    const known = all.length > 0 ? ` There are: ${all.map((account) => account.address).join(', ')}.` : '';
    throw new Fault('not_found', `There is no mail account${address ? ` ${address}` : ''}.${known}`);
  }

  get(agentId: string, address?: string): Account {
    const all = this.matching(agentId, address);
    if (all.length === 1) return all[0];
    throw new Fault('invalid', `Say which account: ${all.map((account) => account.address).join(' or ')}.`);
  }

  put(agentId: string, address: string, { password, ...input }: MailAccountInput): Account {
    const preset = input.preset ?? (input.imap ? undefined : presetFor(address));
    const { imap, smtp } = { ...(preset && MAIL_PRESETS[preset]), ...input };
    if (!imap || !smtp)
      throw new Fault('invalid', `Choose a preset for ${address}, or give its imap and smtp servers.`);
    refuseCleartext('IMAP', imap);
    refuseCleartext('SMTP', smtp);
    if (preset === 'microsoft' && !input.microsoft) {
      throw new Fault(
        'invalid',
        'Microsoft takes no password for mail. Give the client ID of an app registration.',
      );
    }
    if (input.microsoft && password)
      throw new Fault('invalid', 'Give a password or a Microsoft app, not both.');

    const settings = { ...input, preset, imap, smtp };
    const account = { ...settings, agentId, address };
    const all = this.list(agentId);
    const old = all.find((each) => each.address === address);
    if (!old && all.length >= MAIL_LIMITS.accounts) {
      throw new Fault('too_large', `A bot can have up to ${MAIL_LIMITS.accounts} mail accounts.`);
    }
    // Google shows an app password in groups of four.
    const typed = preset === 'gmail' ? password?.replace(/\s/g, '') : password;
    const secret = typed ?? (old && trustOf(old) === trustOf(account) ? this.secretOf(old) : undefined);
    if (!secret && !input.microsoft) throw new Fault('invalid', `Give the password of ${address}.`);

    this.#control.transaction(() => {
      this.#control.orm
        .insert(mailAccounts)
        .values({ agentId, address, settings })
        .onConflictDoUpdate({ target: [mailAccounts.agentId, mailAccounts.address], set: { settings } })
        .run();
      this.setSecret(account, secret);
    });
    return account;
  }

  remove(account: Account): void {
    const { agentId, address } = account;
    this.#control.transaction(() => {
      this.setSecret(account, undefined);
      this.#control.orm
        .delete(mailAccounts)
        .where(and(eq(mailAccounts.agentId, agentId), eq(mailAccounts.address, address)))
        .run();
    });
  }

  /** Undefined too for an account that has since been removed, or pointed at other servers. */
  secretOf(account: Account): string | undefined {
    return this.#isCurrent(account)
      ? this.#secrets.credential(account.agentId, secretName(account.address))
      : undefined;
  }

  setSecret(account: Account, secret: string | undefined): void {
    const { agentId, address } = account;
    if (!this.#isCurrent(account))
      throw new Fault('conflict', `The account ${address} was changed meanwhile.`);
    if (secret) this.#secrets.putCredential(agentId, secretName(address), secret);
    else this.#secrets.remove(agentId, 'credential', secretName(address));
  }

  #isCurrent(account: Account): boolean {
    return this.list(account.agentId).some(
      (each) => each.address === account.address && trustOf(each) === trustOf(account),
    );
  }
}
