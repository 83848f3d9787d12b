import { type Client, MAIL_PRESETS, MailPresetName, type MailServer, presetFor } from '@otterbot/shared';
import { ask } from '../ask.ts';
import { plain, report } from '../terminal.ts';
import { type AgentOptions, withAgent } from '../with-agent.ts';

interface AddOptions extends AgentOptions {
  preset?: string;
  imap?: string;
  smtp?: string;
  security?: MailServer['security'];
  user?: string;
  name?: string;
  owner?: string;
  clientId?: string;
  authority?: string;
}

type Target = { id: string; address: string };

/** `tlsPort` is the default, and the one port on which TLS is taken to start at once. */
function serverAt(
  text: string | undefined,
  tlsPort: number,
  { security }: AddOptions,
): MailServer | undefined {
  if (!text) return undefined;
  const [, host = text, port = tlsPort] = /^(.+):(\d+)$/.exec(text) ?? [];
  return { host, port: Number(port), security: security ?? (Number(port) === tlsPort ? 'tls' : 'starttls') };
}

async function signIn(client: Client, target: Target): Promise<void> {
  const { userCode, url } = await client.startMailSignIn(target);
  console.error(plain(`Open ${url}, enter the code ${userCode}, and sign in as ${target.address}.`));
  while (!(await client.awaitMailSignIn(target)).done);
}

async function check(client: Client, target: Target, options: AgentOptions): Promise<void> {
  const { imap, smtp } = await client.testMailAccount(target);
  const lines = Object.entries({ Reading: imap, Sending: smtp }).map(
    ([label, { ok, message }]) => `${label} ${ok ? 'works' : 'FAILS'}. ${message}`,
  );
  report(options, { imap, smtp }, lines.join('\n'));
  if (!imap.ok || !smtp.ok) process.exitCode = 1;
}

export const list = (options: AgentOptions) =>
  withAgent(options, async (client, id) => {
    const accounts = await client.listMailAccounts({ id });
    const lines = accounts.items.map(
      ({ address, imap, signedIn }) => `${address} at ${imap.host}${signedIn ? '' : ', not signed in'}`,
    );
    report(
      options,
      accounts,
      lines.join('\n') || 'No mail accounts. Add one with: otterbot mail add ADDRESS',
    );
  });

export const add = (address: string, options: AddOptions) =>
  withAgent(options, async (client, id) => {
    const { user, name, owner: ownerAddress, clientId, authority } = options;
    const [imap, smtp] = [serverAt(options.imap, 993, options), serverAt(options.smtp, 465, options)];
    const preset = MailPresetName.safeParse(
      options.preset?.toLowerCase() ?? (imap ? undefined : presetFor(address)),
    ).data;
    if (!preset && (options.preset || !imap || !smtp)) {
      throw new Error(
        `Give --imap and --smtp, or --preset with one of: ${MailPresetName.options.join(', ')}.`,
      );
    }
    if (preset && !clientId)
      console.error([MAIL_PRESETS[preset].link, ...MAIL_PRESETS[preset].steps].join('\n- '));
    if (preset === 'microsoft' && !clientId) throw new Error('Give the client ID with --client-id.');
    const proof = clientId
      ? { microsoft: { clientId, authority } }
      : { password: (await ask('Password: ', { secret: true })) || undefined };
    await client.putMailAccount({
      id,
      address,
      body: { preset, imap, smtp, user, name, ownerAddress, ...proof },
    });
    if (clientId) await signIn(client, { id, address });
    await check(client, { id, address }, options);
  });

export const test = (address: string, options: AgentOptions) =>
  withAgent(options, (client, id) => check(client, { id, address }, options));

export const remove = (address: string, options: AgentOptions) =>
  withAgent(options, async (client, id) => {
    await client.deleteMailAccount({ id, address });
    report(options, { address }, `Removed ${address}.`);
  });
