import type { ImapFlow } from 'imapflow';
import { z } from 'zod';
import { Fault } from '../core/errors.ts';
import { defineTool, type Tool } from '../tools/tool.ts';
import type { Accounts } from './accounts.ts';
import type { ImapPool } from './imap.ts';
import {
  fetchMessages,
  findFolder,
  HEADER_QUERY,
  headerOf,
  listFolders,
  type MailId,
  openFolderOf,
  parseId,
} from './mailbox.ts';

const FileInput = z.strictObject({
  ids: z.array(z.string()).min(1).max(200),
  read: z.boolean().optional(),
  flagged: z.boolean().optional(),
  moveTo: z.string().optional(),
});
type FileInput = z.infer<typeof FileInput>;

function parseIds(texts: string[]): { place: MailId; uids: number[] } {
  const ids = texts.map(parseId);
  const [place] = ids as [MailId];
  if (
    ids.some(
      ({ address, folder, validity }) =>
        address !== place.address || folder !== place.folder || validity !== place.validity,
    )
  ) {
    throw new Fault('invalid', 'The ids of one call must be from one folder.');
  }
  return { place, uids: [...new Set(ids.map(({ uid }) => uid))] };
}

async function change(
  client: ImapFlow,
  uids: number[],
  { read, flagged }: FileInput,
  destination?: string,
): Promise<void> {
  for (const [flag, isOn] of [
    ['\\Seen', read],
    ['\\Flagged', flagged],
  ] as const) {
    if (isOn === undefined) continue;
    const isDone = await client[isOn ? 'messageFlagsAdd' : 'messageFlagsRemove'](uids, [flag], { uid: true });
    if (!isDone) throw new Fault('unavailable', 'The server refused to mark the mail.');
  }
  if (destination && !(await client.messageMove(uids, destination, { uid: true }))) {
    throw new Fault('unavailable', `The server refused to move the mail to ${destination}.`);
  }
}

export function createFileTool({ accounts, imap }: { accounts: Accounts; imap: ImapPool }): Tool {
  return defineTool({
    name: 'mail_file',
    description: 'Mark mail, or move it to a folder.',
    input: FileInput,
    async prepare(input, { agent, signal }) {
      const { read, flagged, moveTo } = input;
      if (read === undefined && flagged === undefined && !moveTo)
        throw new Fault('invalid', 'Give read, flagged or moveTo.');
      const { place, uids } = parseIds(input.ids);
      const account = accounts.get(agent.id, place.address);
      const use = <Result>(work: (client: ImapFlow) => Promise<Result>) =>
        imap.use(account, { signal }, work);
      const destination = moveTo ? findFolder(await use(listFolders), moveTo) : undefined;
      // Hosts empty these folders by themselves.
      const isDeleting = ['\\Trash', '\\Junk'].includes(destination?.specialUse ?? '');
      const what = `${uids.length} ${uids.length === 1 ? 'mail' : 'mails'} of ${account.address}`;
      const list = async (client: ImapFlow) => {
        await openFolderOf(client, place, { readOnly: true });
        const headers = (await fetchMessages(client, uids, HEADER_QUERY)).map((message) =>
          headerOf(message, place),
        );
        return headers.map(({ from, subject }) => `${from}: ${subject}`).join('\n');
      };
      return {
        effect: {
          kind: isDeleting ? 'mail-delete' : 'mail-file',
          target: account.address,
          summary: destination ? `Move ${what} to ${destination.path}` : `Mark ${what}`,
          fields: async () => [{ label: 'Mail', text: await use(list) }],
          boundTo: destination?.path,
          outward: true,
          // A mail that has moved is no longer at its id.
          repeatable: true,
        },
        execute: () =>
          use(async (client) => {
            await openFolderOf(client, place, { readOnly: false });
            const there = (await fetchMessages(client, uids, { uid: true })).map(({ uid }) => uid);
            if (there.length > 0) await change(client, there, input, destination?.path);
            const gone = uids.length - there.length;
            const done = destination
              ? `Moved ${there.length} to ${destination.path}, under new ids.`
              : `Marked ${there.length}.`;
            return { text: gone > 0 ? `${done} ${gone} had already left ${place.folder}.` : done };
          }),
      };
    },
  });
}
