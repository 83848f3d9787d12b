import { z } from 'zod';
import { type Endpoints, listOf, Timestamp } from './endpoint.ts';
import { LIMITS } from './limits.ts';
import { HttpUrl } from './providers.ts';

const MiB = 1024 * 1024;

export const MAIL_LIMITS = {
  accounts: 20,
  recipients: 100,
  bodyChars: 200_000,
  attachments: 20,
  /** The attachments of one mail to send, together. */
  attachmentBytes: 25 * MiB,
  /** A mail to read, as the server stores it. */
  messageBytes: 64 * MiB,
} as const;

export const MailAddress = z
  .string()
  .trim()
  .toLowerCase()
  .pipe(z.email('use an address such as you@example.com').max(254));

export const MailServer = z.strictObject({
  host: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^[^\s/@]{1,253}$/, 'use a host name, such as imap.example.com'),
  port: z.int().min(1).max(65_535),
  security: z.enum(['tls', 'starttls', 'none']).describe('`none` is only for a server on this machine'),
});
export type MailServer = z.infer<typeof MailServer>;

export interface MailPreset {
  label: string;
  domains: RegExp;
  imap: MailServer;
  smtp: MailServer;
  /** How to get the password, and where. */
  steps: string[];
  link: string;
  /** Its SMTP server files a copy in Sent by itself. */
  filesSent?: true;
}

const tls = (host: string, port: number): MailServer => ({ host, port, security: 'tls' });
const starttls = (host: string): MailServer => ({ host, port: 587, security: 'starttls' });

const PRESETS = {
  gmail: {
    label: 'Gmail or Google Workspace',
    domains: /@(gmail|googlemail)\.com$/,
    imap: tls('imap.gmail.com', 993),
    smtp: tls('smtp.gmail.com', 465),
    steps: [
      'Turn on 2-Step Verification for the Google account. App passwords exist only with it.',
      'Open App passwords, and create one named OtterBot.',
      'Use its 16 letters here. Your usual password does not work.',
    ],
    link: 'https://myaccount.google.com/apppasswords',
    filesSent: true,
  },
  microsoft: {
    label: 'Outlook.com or Microsoft 365',
    domains: /@(outlook|hotmail|live|msn)\.[a-z.]{2,6}$/,
    imap: tls('outlook.office365.com', 993),
    smtp: starttls('smtp.office365.com'),
    steps: [
      'Under App registrations in Microsoft Entra, register an app for any organisation and personal accounts.',
      'Under its Authentication, allow public client flows.',
      'Use its Application (client) ID here. You then sign in with a code.',
    ],
    link: 'https://entra.microsoft.com',
    filesSent: true,
  },
  icloud: {
    label: 'iCloud',
    domains: /@(icloud|me|mac)\.com$/,
    imap: tls('imap.mail.me.com', 993),
    smtp: starttls('smtp.mail.me.com'),
    steps: ['Under Sign-In and Security, create an app-specific password.'],
    link: 'https://account.apple.com',
  },
  fastmail: {
    label: 'Fastmail',
    domains: /@fastmail\.(com|fm)$/,
    imap: tls('imap.fastmail.com', 993),
    smtp: tls('smtp.fastmail.com', 465),
    steps: ['Under Privacy & Security, create an app password with access to IMAP and SMTP.'],
    link: 'https://app.fastmail.com/settings/security',
  },
  yahoo: {
    label: 'Yahoo',
    domains: /@(yahoo\.(com|co\.uk|de|fr|ca)|ymail\.com)$/,
    imap: tls('imap.mail.yahoo.com', 993),
    smtp: tls('smtp.mail.yahoo.com', 465),
    steps: ['Under Account security, create an app password.'],
    link: 'https://login.yahoo.com/account/security',
  },
} satisfies Record<string, MailPreset>;

export type MailPresetName = keyof typeof PRESETS;
export const MAIL_PRESETS: Record<MailPresetName, MailPreset> = PRESETS;
export const MailPresetName = z.enum(Object.keys(PRESETS) as [MailPresetName]);

export function presetFor(address: string): MailPresetName | undefined {
  return MailPresetName.options.find((name) => MAIL_PRESETS[name].domains.test(address.trim().toLowerCase()));
}

const MicrosoftApp = z.strictObject({
  clientId: z.string().trim().min(1).max(100),
  authority: HttpUrl.optional().describe(
    'https://login.microsoftonline.com/TENANT, for an app of one organisation',
  ),
});

export const MailAccountInput = z.strictObject({
  preset: MailPresetName.optional().describe(
    "Fills in the servers. By default it follows the address's domain",
  ),
  imap: MailServer.optional(),
  smtp: MailServer.optional(),
  name: z.string().trim().max(100).optional().describe("The sender's name"),
  user: z.string().trim().min(1).max(254).optional().describe('For signing in, if it is not the address'),
  password: z
    .string()
    .min(1)
    .max(LIMITS.secretChars)
    .optional()
    .describe('The stored one stays, if the servers do'),
  microsoft: MicrosoftApp.optional().describe('In place of a password: sign in by device code'),
  ownerAddress: MailAddress.optional().describe('Mail to this address alone needs no card'),
});
export type MailAccountInput = z.infer<typeof MailAccountInput>;

export const MailAccount = MailAccountInput.omit({ password: true }).extend({
  address: z.string(),
  imap: MailServer,
  smtp: MailServer,
  signedIn: z.boolean().describe('Whether a password or a token is stored'),
});
export type MailAccount = z.infer<typeof MailAccount>;

const words = z.string().max(500).optional();

/** Each field is text to look for, in any letter case. */
export const MailFilter = z.object({ folder: words, from: words, to: words, subject: words, text: words });
export type MailFilter = z.infer<typeof MailFilter>;

export const MailHeader = z.object({
  id: z.string(),
  account: z.string(),
  from: z.string(),
  to: z.string(),
  subject: z.string(),
  date: Timestamp,
  unread: z.boolean(),
  attachments: z.array(z.string()),
});
export type MailHeader = z.infer<typeof MailHeader>;

const Check = z.object({ ok: z.boolean(), message: z.string() });
export const MailTest = z.object({ imap: Check, smtp: Check });
export type MailTest = z.infer<typeof MailTest>;

const ACCOUNT = '/api/agents/:id/mail/:address';

export const mailEndpoints = {
  listMailAccounts: {
    method: 'GET',
    path: '/api/agents/:id/mail',
    summary: "List an agent's mail accounts",
    reply: listOf(MailAccount),
  },
  putMailAccount: {
    method: 'PUT',
    path: ACCOUNT,
    summary: 'Add or change a mail account',
    body: MailAccountInput,
    reply: MailAccount,
  },
  deleteMailAccount: {
    method: 'DELETE',
    path: ACCOUNT,
    summary: 'Remove an account and its password. No mail is deleted',
  },
  testMailAccount: {
    method: 'POST',
    path: `${ACCOUNT}/test`,
    summary: 'Sign in to both servers. Nothing is sent',
    reply: MailTest,
  },
  startMailSignIn: {
    method: 'POST',
    path: `${ACCOUNT}/sign-in`,
    summary: 'Get a code for the owner to enter at Microsoft',
    reply: z.object({ userCode: z.string(), url: z.string() }),
  },
  awaitMailSignIn: {
    method: 'POST',
    path: `${ACCOUNT}/sign-in/wait`,
    summary: 'Wait a few seconds, and ask Microsoft whether the code was entered. Repeat it until done',
    reply: z.object({ done: z.boolean() }),
  },
} as const satisfies Endpoints;
