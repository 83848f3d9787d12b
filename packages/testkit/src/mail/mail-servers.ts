import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { MailServer } from '@otterbot/shared';
import { ImapFlow } from 'imapflow';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';
import { makeCertificate } from '../certificate.ts';
import { listen } from '../ports.ts';
import { startDovecot } from './dovecot.ts';

export const MAIL_PASSWORD = 'river-stones-4711';
export const MAIL_TOKEN = 'access-token-0815';

export interface SentMail {
  from: string;
  to: string[];
  raw: Buffer;
  secure: boolean;
}

export type MailServers = Awaited<ReturnType<typeof startMail>>;

const refusal = (responseCode: number, message: string) =>
  Object.assign(new Error(message), { responseCode });
const local = (port: number, security: MailServer['security']): MailServer => ({
  host: '127.0.0.1',
  port,
  security,
});

/** Dovecot and an SMTP server, with TLS. Every address is an account, and one that starts with `nobody` is refused. */
export async function startMail() {
  const folder = mkdtempSync(join(tmpdir(), 'otterbot-mail-'));
  const paths = makeCertificate(folder);
  const secrets = [MAIL_PASSWORD, MAIL_TOKEN];
  const dovecot = await startDovecot({ folder, ...paths, secrets });
  const sent: SentMail[] = [];
  /** `beforeReply` runs once a mail is taken, and before the client is told so. */
  const hooks: { beforeReply?(dropConnections: () => void): unknown } = {};

  const options: SMTPServerOptions = {
    cert: readFileSync(paths.certificate),
    key: readFileSync(paths.key),
    authMethods: ['PLAIN', 'XOAUTH2'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ username, password, accessToken }, _session, done) =>
      secrets.includes(password ?? accessToken ?? '')
        ? done(null, { user: username })
        : done(refusal(535, 'Bad credentials')),
    onRcptTo: ({ address }, _session, done) =>
      done(address.startsWith('nobody') ? refusal(550, 'No such user') : null),
    async onData(stream, { envelope: { mailFrom, rcptTo }, secure }, done) {
      // A client that is killed halfway has sent nothing.
      const raw = await buffer(stream).catch(() => undefined);
      if (!raw) return;
      sent.push({
        from: mailFrom ? mailFrom.address : '',
        to: rcptTo.map(({ address }) => address),
        raw,
        secure,
      });
      await hooks.beforeReply?.(dropConnections);
      done();
    },
  };
  const smtps = [new SMTPServer(options), new SMTPServer({ ...options, secure: true })];
  const sockets = new Set<{ destroy(): void }>();
  const dropConnections = () => {
    for (const socket of sockets) socket.destroy();
  };
  // A client that is killed resets its connection, which is no fault of the server's.
  for (const smtp of smtps)
    smtp.on('error', () => {}).server.on('connection', (socket) => sockets.add(socket));
  const [plain = 0, tls = 0] = await Promise.all(smtps.map(({ server }) => listen(server)));

  /** Works on a mailbox as its owner's own mail program would. */
  async function asOwner<Result>(user: string, work: (client: ImapFlow) => Promise<Result>): Promise<Result> {
    const server = { host: '127.0.0.1', port: dovecot.ports.plain, secure: false, doSTARTTLS: false };
    const client = new ImapFlow({
      ...server,
      auth: { user, pass: MAIL_PASSWORD },
      logger: false,
      disableCompression: true,
    });
    await client.connect();
    return work(client).finally(() => client.close());
  }

  return {
    sent,
    hooks,
    asOwner,
    /** Makes OtterBot trust the certificate. */
    env: { NODE_EXTRA_CA_CERTS: paths.certificate },
    servers: (security: MailServer['security'] = 'tls') => ({
      imap: local(security === 'tls' ? dovecot.ports.tls : dovecot.ports.plain, security),
      smtp: local(security === 'tls' ? tls : plain, security),
    }),
    deliver: (user: string, messages: (string | Buffer)[], { folder = 'INBOX', at = new Date() } = {}) =>
      asOwner(user, async (client) => {
        for (const message of messages) await client.append(folder, message, [], at);
      }),
    read: (user: string, folder: string) =>
      asOwner(user, async (client) =>
        (await client.mailboxOpen(folder)).exists > 0
          ? client.fetchAll('1:*', { source: true, flags: true })
          : [],
      ),
    async close() {
      dropConnections();
      await Promise.all([
        dovecot.close(),
        ...smtps.map((smtp) => new Promise<void>((resolve) => smtp.close(resolve))),
      ]);
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
