import type { MailServer } from '@otterbot/shared';
import { errorCode, Fault } from '../core/errors.ts';
import { oneLine } from '../core/text.ts';
import { unreachable } from '../network/dial.ts';
import type { Account } from './accounts.ts';

/** The fields that imapflow and nodemailer put on their errors. */
export interface MailError extends Error {
  syscall?: string;
  authenticationFailed?: boolean;
  /** The server's own words. */
  responseText?: string;
  response?: unknown;
  /** SMTP's status. */
  responseCode?: number;
}

export function mailFault(
  cause: unknown,
  { address, preset, microsoft }: Account,
  server: MailServer,
): Fault {
  if (cause instanceof Fault) return cause;
  const error = cause as MailError;
  const said = oneLine(
    error.responseText ?? (typeof error.response === 'string' ? error.response : error.message),
    300,
  );
  const fault = (message: string) => new Fault('unavailable', message, { cause });
  const at = `${server.host}:${server.port}`;
  if (error.authenticationFailed || errorCode(error) === 'EAUTH') {
    const hint = preset && !microsoft ? ' It takes an app password, not the usual one.' : '';
    return fault(`${at} refused the sign-in of ${address}: ${said}${hint}`);
  }
  if (error.syscall === 'connect' || error.syscall === 'getaddrinfo' || error instanceof AggregateError)
    return unreachable(server, error);
  if (/wrong version number|packet length too long/i.test(said))
    return fault(`${at} does not start with TLS. Try STARTTLS.`);
  if (/greeting/i.test(said) && server.security !== 'tls')
    return fault(`${at} did not greet us. It may expect TLS from the start.`);
  return fault(`${at}: ${said}`);
}
