import { api, MailAddress } from '@otterbot/shared';
import type { AuditLog } from '../audit/audit-log.ts';
import { parseOrFault, toFault } from '../core/errors.ts';
import type { Events } from '../core/events.ts';
import { type Routes, serve } from '../core/route.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';
import type { SecretsStore } from '../secrets/secrets-store.ts';
import type { Account, Accounts } from './accounts.ts';
import type { ImapPool } from './imap.ts';
import { openFolder } from './mailbox.ts';
import type { SignIn } from './sign-in.ts';
import { submit } from './smtp.ts';

const TEST_MS = 45_000;

export interface RouteDeps {
  profiles: ProfileStore;
  secrets: SecretsStore;
  audit: AuditLog;
  events: Events;
}

export const mailRoutes =
  (deps: RouteDeps & { accounts: Accounts; signIn: SignIn; imap: ImapPool }): Routes =>
  (app) => {
    const { profiles, secrets, audit, events, accounts, signIn, imap } = deps;
    const find = (id: string, address: string) => accounts.get(profiles.existing(id), address);
    const show = (account: Account) => {
      const { agentId: _, ...shown } = account;
      return { ...shown, signedIn: accounts.secretOf(account) !== undefined };
    };
    const changed = (account: Account, summary: string) => {
      imap.disconnect(account);
      audit.append({ kind: 'change', agentId: account.agentId, summary });
      events.emit({ type: 'changed', what: 'mail' });
    };
    const verdict = (check: Promise<string>) =>
      check.then(
        (message) => ({ ok: true, message }),
        (error) => ({ ok: false, message: secrets.redact(toFault(error).message) }),
      );

    serve(app, api.listMailAccounts, ({ id }) => ({ items: accounts.list(profiles.existing(id)).map(show) }));
    serve(app, api.putMailAccount, ({ id, address, body }) => {
      const account = accounts.put(
        profiles.existing(id),
        parseOrFault(MailAddress, address, 'The address'),
        body,
      );
      const owner = account.ownerAddress ? `, with the owner at ${account.ownerAddress}` : '';
      signIn.forget(account);
      changed(account, `Set the mail account ${account.address}${owner}`);
      return show(account);
    });
    serve(app, api.deleteMailAccount, ({ id, address }) => {
      const account = find(id, address);
      accounts.remove(account);
      signIn.forget(account);
      changed(account, `Removed the mail account ${account.address}`);
    });
    serve(app, api.testMailAccount, async ({ id, address }) => {
      const account = find(id, address);
      const signal = AbortSignal.timeout(TEST_MS);
      const reading = async () => {
        imap.disconnect(account);
        return `Signed in. The inbox holds ${(await imap.use(account, { signal }, openFolder)).exists}.`;
      };
      const sending = async () => {
        await submit(account, await signIn.credentials(account), signal);
        return 'Ready to send.';
      };
      const [read, sent] = await Promise.all([verdict(reading()), verdict(sending())]);
      return { imap: read, smtp: sent };
    });
    serve(app, api.startMailSignIn, ({ id, address }) => signIn.start(find(id, address)));
    serve(app, api.awaitMailSignIn, async ({ id, address }) => {
      const account = find(id, address);
      const done = await signIn.wait(account);
      if (done) changed(account, `Signed in to the mail account ${account.address}`);
      return { done };
    });
  };
