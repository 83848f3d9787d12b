import { type EffectKind, MAIL_PRESETS } from '@otterbot/shared';
import type { ImapFlow } from 'imapflow';
import type { Clock } from '../core/clock.ts';
import { Fault, toFault } from '../core/errors.ts';
import { oneLine } from '../core/text.ts';
import type { OpenFolder } from '../files/tools.ts';
import type { Outlet } from '../leaks/outlet.ts';
import { stricter } from '../tools/policy.ts';
import { defineTool, type Tool, type ToolContext, type ToolResult } from '../tools/tool.ts';
import type { Account, Accounts } from './accounts.ts';
import type { FrozenLetters } from './frozen-letters.ts';
import type { ImapPool } from './imap.ts';
import { cardFields, compose, type Letter, recipientsOf } from './letter.ts';
import { fetchMessage, folderNamed, listFolders, type MailId, openFolderOf, parseId } from './mailbox.ts';
import type { SignIn } from './sign-in.ts';
import { MaybeSent, submit } from './smtp.ts';
import { SendInput, writeLetter } from './write-letter.ts';

export interface SendDeps {
  accounts: Accounts;
  imap: ImapPool;
  signIn: SignIn;
  frozen: FrozenLetters;
  openFolder: OpenFolder;
  clock: Clock;
}

async function fileIn(client: ImapFlow, role: 'Sent' | 'Drafts', message: Buffer): Promise<string> {
  const path = folderNamed(await listFolders(client), role)?.path ?? (await client.mailboxCreate(role)).path;
  if (await client.append(path, message, role === 'Sent' ? ['\\Seen'] : ['\\Seen', '\\Draft'])) return path;
  throw new Fault('unavailable', `The server did not store it in ${path}.`);
}

/** For the leak guard. Mail to the owner alone goes nowhere else. */
function outletOf(letter: Letter, { ownerAddress }: Account): Outlet | undefined {
  const to = recipientsOf(letter)
    .map((address) => address.toLowerCase())
    .filter((address) => address !== ownerAddress);
  const files = letter.attachments.map(({ filename }) => filename).join(', ');
  return to.length > 0 ? { by: 'mail', to, carries: files ? `Attach ${files}` : undefined } : undefined;
}

export function createSendTool({ accounts, imap, signIn, frozen, openFolder, clock }: SendDeps): Tool {
  async function write(
    input: SendInput,
    original: MailId | undefined,
    { agent, folder, signal }: ToolContext,
  ) {
    const account = accounts.get(agent.id, input.account || original?.address);
    const answered =
      original &&
      (await imap.use(accounts.get(agent.id, original.address), { signal }, async (client) => {
        await openFolderOf(client, original, { readOnly: true });
        return fetchMessage(client, original, { envelope: true, headers: ['references'] });
      }));
    return writeLetter(input, account, openFolder(folder), answered);
  }

  async function saveDraft(account: Account, letter: Letter, signal: AbortSignal): Promise<ToolResult> {
    const { copy } = await compose(letter, clock.now());
    const path = await imap.use(account, { signal, once: true }, (client) => fileIn(client, 'Drafts', copy));
    return { text: `Saved in ${path} of ${account.address}. It was not sent.` };
  }

  /** The mail has gone, so nothing here may read as a failure to send it. */
  async function tidyUp(
    account: Account,
    copy: Buffer,
    original: MailId | undefined,
    signal: AbortSignal,
  ): Promise<string> {
    try {
      if (!(account.preset && MAIL_PRESETS[account.preset].filesSent)) {
        await imap.use(account, { signal, once: true }, (client) => fileIn(client, 'Sent', copy));
      }
    } catch (error) {
      return ` Only the copy for the Sent folder failed: ${toFault(error).message}`;
    }
    if (original?.address !== account.address) return '';
    const markAnswered = async (client: ImapFlow) => {
      await openFolderOf(client, original, { readOnly: false });
      await client.messageFlagsAdd([original.uid], ['\\Answered'], { uid: true });
    };
    // The owner may have moved the original while the card waited.
    await imap.use(account, { signal }, markAnswered).catch(() => {});
    return '';
  }

  async function send(
    account: Account,
    letter: Letter,
    original: MailId | undefined,
    signal: AbortSignal,
  ): Promise<ToolResult> {
    const { wire, copy } = await compose(letter, clock.now());
    const to = recipientsOf(letter);
    try {
      const refused = await submit(account, await signIn.credentials(account), signal, {
        from: account.address,
        to,
        message: wire,
      });
      const outcome =
        refused.length > 0
          ? `Sent to all but these, whom the server refused: ${refused.join(', ')}.`
          : `Sent to ${to.join(', ')}.`;
      return { text: outcome + (await tidyUp(account, copy, original, signal)) };
    } catch (error) {
      if (!(error instanceof MaybeSent)) throw error;
      return {
        text: `Outcome unknown: the mail may have been sent. ${error.message}. Ask the owner before you send it again.`,
        unsure: true,
      };
    }
  }

  return defineTool({
    name: 'mail_send',
    description: 'Send a plain-text mail or a reply, or save it as a draft.',
    input: SendInput,
    async prepare(input, context) {
      const { agent, signal } = context;
      const original = input.replyTo ? parseId(input.replyTo) : undefined;
      const letter = (await frozen.get(context)) ?? (await write(input, original, context));
      const account = accounts.get(agent.id, letter.from.address);
      const to = recipientsOf(letter).join(', ').toLowerCase();
      const kind: EffectKind = input.draft
        ? 'mail-file'
        : to === account.ownerAddress
          ? 'mail-owner'
          : 'mail-send';
      return {
        effect: {
          kind: stricter(agent, kind, letter.attachments.length > 0 && 'file-read'),
          target: input.draft ? account.address : to,
          summary: `${input.draft ? 'Draft' : 'Send'} "${oneLine(letter.subject, 80)}"${to && ` to ${to}`}`,
          async fields() {
            await frozen.put(context, letter);
            return cardFields(letter);
          },
          sends: input.draft ? undefined : outletOf(letter, account),
          boundTo: letter.messageId,
          outward: true,
          repeatable: false,
        },
        execute: () =>
          input.draft ? saveDraft(account, letter, signal) : send(account, letter, original, signal),
      };
    },
  });
}
