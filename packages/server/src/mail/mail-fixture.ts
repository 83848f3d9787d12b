import { randomUUID } from 'node:crypto';
import type { MailAccountInput, NewAgent } from '@otterbot/shared';
import { MAIL_PASSWORD, type MailServers, type Otterbot } from '@otterbot/testkit';
import MailComposer from 'nodemailer/lib/mail-composer';

export const newAddress = () => `bot-${randomUUID().slice(0, 8)}@example.test`;

export function letter(fields: MailComposer.Options = {}): Promise<Buffer> {
  const usual = {
    from: 'Vendor <billing@vendor.test>',
    to: 'bot@example.test',
    subject: 'Hello',
    newline: 'windows',
  };
  return new MailComposer({ ...usual, text: fields.html ? undefined : 'Hi.', ...fields }).compile().build();
}

/** A new agent with a new mailbox. */
export async function mailBot(
  otter: Otterbot,
  mail: MailServers,
  account: MailAccountInput = {},
  profile: Partial<NewAgent> = {},
) {
  const { id, workingFolder } = await otter.addAgent(profile);
  const address = newAddress();
  await otter.client.putMailAccount({
    id,
    address,
    body: { ...mail.servers(), password: MAIL_PASSWORD, ...account },
  });
  const call = (name: string, body: Record<string, unknown> = {}) =>
    otter.client.callTool({ id, name, body });
  const text = async (name: string, body?: Record<string, unknown>) => {
    const result = await call(name, body);
    if ('text' in result) return result.text;
    throw new Error(`${name} raised a card.`);
  };
  const ids = async (query?: Record<string, unknown>) =>
    (await text('mail_search', query)).match(/(?<=^id ).+(?= \()/gm) ?? [];
  return { id, address, folder: workingFolder, call, text, ids };
}
