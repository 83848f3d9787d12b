import { addAbortListener } from 'node:events';
import { promisify } from 'node:util';
import type SMTPConnection from 'nodemailer/lib/smtp-connection';
import { errorCode, Fault } from '../core/errors.ts';
import { dial } from '../network/dial.ts';
import type { Account } from './accounts.ts';
import { type MailError, mailFault } from './faults.ts';
import { TIMEOUTS } from './imap.ts';
import type { Credentials } from './sign-in.ts';

/** The exchange broke off with no verdict from the server, which may have taken the mail. */
export class MaybeSent extends Fault {}

export interface Delivery {
  from: string;
  to: string[];
  message: Buffer;
}

async function authOf(credentials: Credentials) {
  if ('pass' in credentials) return credentials;
  const { default: XOAuth2 } = await import('nodemailer/lib/xoauth2');
  return { user: credentials.user, oauth2: new XOAuth2(credentials) };
}

/** Signs in and, given a mail, offers it exactly once. Gives the server's words for each recipient that it refused. */
export async function submit(
  account: Account,
  credentials: Credentials,
  signal: AbortSignal,
  delivery?: Delivery,
): Promise<string[]> {
  const { host, port, security } = account.smtp;
  const [{ default: Connection }, auth] = await Promise.all([
    import('nodemailer/lib/smtp-connection'),
    authOf(credentials),
  ]);
  const socket = await dial({ host, port }, signal);
  const encryption = {
    secure: security === 'tls',
    requireTLS: security === 'starttls',
    ignoreTLS: security === 'none',
  };
  // The name would otherwise be this machine's, which then shows in the mail's headers.
  const smtp = new Connection({
    connection: socket,
    host,
    port,
    name: '[127.0.0.1]',
    ...encryption,
    ...TIMEOUTS,
  });
  const broken = Promise.withResolvers<never>();
  smtp
    .on('error', broken.reject)
    .once('end', () => setImmediate(broken.reject, new Error('the connection was closed')));
  using _ = addAbortListener(signal, () => broken.reject(signal.reason));
  const step = <Result>(work: Promise<Result>) => Promise.race([work, broken.promise]);
  let isOffered = false;
  try {
    await step(promisify(smtp.connect).call(smtp));
    if (smtp.allowsAuth) await step(promisify(smtp.login).call(smtp, auth));
    if (!delivery) return [];
    isOffered = true;
    const { from, to, message } = delivery;
    const sent = await step(promisify(smtp.send).call(smtp, { from, to, size: message.length }, message));
    return refusalsIn(sent as SMTPConnection.SentMessageInfo);
  } catch (error) {
    const { code, message } = mailFault(error, account, account.smtp);
    const isRefused = ['EENVELOPE', 'EMESSAGE'].includes(errorCode(error) ?? '');
    throw isOffered && !isRefused
      ? new MaybeSent(code, message)
      : new Fault(code, delivery ? `Not sent. ${message}` : message);
  } finally {
    smtp.quit();
    setImmediate(() => socket.destroy());
  }
}

const refusalsIn = ({ rejectedErrors = [] }: SMTPConnection.SentMessageInfo) =>
  rejectedErrors.map((error: MailError & { recipient?: string }) => `${error.recipient} (${error.response})`);
