import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { SKILL_LIMITS } from '@otterbot/shared';
import { errorCode, Fault } from '../core/errors.ts';
import { newId } from '../core/ids.ts';
import { oneLine } from '../core/text.ts';
import { describeSize } from '../files/limits.ts';
import type { Connect } from '../web/exchange.ts';
import { follow } from './download.ts';

export interface Repository {
  url: string;
  ref?: string;
  folder?: string;
}

const PASSED_HEADERS = ['accept', 'content-type', 'git-protocol'];

const tooLarge = () =>
  new Fault(
    'too_large',
    `The repository is over ${describeSize(SKILL_LIMITS.sourceBytes)}. Clone it yourself and install a folder.`,
  );

/** Git talks to this on the loopback, so that its traffic passes the network gate and is counted. */
async function startRelay(
  repository: string,
  connect: Connect,
  signal: AbortSignal,
  fail: (error: unknown) => void,
) {
  const prefix = `/${newId('relay')}`;
  let base = repository.replace(/\/+$/, '');
  let bytes = 0;
  async function relay(request: IncomingMessage, reply: ServerResponse) {
    const passed = Object.entries(request.headers).filter(([name]) => PASSED_HEADERS.includes(name));
    const headers = {
      ...Object.fromEntries(passed),
      'user-agent': 'git/OtterBot',
      'accept-encoding': 'identity',
    };
    const { method = 'GET', url: path = '' } = request;
    const body = method === 'POST' ? await text(request) : undefined;
    const { response, url } = await follow(
      { url: new URL(base + path.slice(prefix.length)), method, headers, body },
      connect,
      signal,
    );
    // A repository that has moved says so at the first request.
    if (method === 'GET') base = url.href.replace(/\/info\/refs\?.*/, '');
    reply.setHeader('content-type', response.headers['content-type'] ?? '');
    response.on('data', (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > SKILL_LIMITS.sourceBytes) fail(tooLarge());
    });
    // Git reports a transfer that was cut short.
    await pipeline(response, reply).catch(() => {});
  }
  const server = createServer((request, reply) => {
    if (request.url?.startsWith(`${prefix}/`)) relay(request, reply).catch(fail);
    else reply.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}

/**
 * One commit of a repository, as a zip. Nothing is checked out and no configuration is read, so there is
 * no hook, filter or submodule to run, and none of the owner's credentials to send.
 */
export async function zipRepository(
  { url, ref = 'HEAD', folder = '' }: Repository,
  { connect, env, signal: deadline }: { connect: Connect; env: NodeJS.ProcessEnv; signal: AbortSignal },
): Promise<Buffer> {
  if (!/^[\p{L}\p{N}_][^\s:*^~]*$/u.test(ref))
    throw new Fault('invalid', `"${ref}" is not a branch, tag or commit.`);
  const failure = new AbortController();
  const signal = AbortSignal.any([deadline, failure.signal]);
  using relay = await startRelay(url, connect, signal, (error) => failure.abort(error));
  const scratch = await mkdtemp(join(tmpdir(), 'otterbot-git-'));
  const git = (...args: string[]) =>
    promisify(execFile)('git', args, {
      cwd: scratch,
      env: {
        PATH: env.PATH,
        HOME: scratch,
        GIT_CONFIG_NOSYSTEM: '1',
        GIT_ALLOW_PROTOCOL: 'http',
        GIT_TERMINAL_PROMPT: '0',
      },
      encoding: 'buffer',
      maxBuffer: SKILL_LIMITS.sourceBytes,
      signal,
    });
  try {
    await git('init', '--quiet', '--bare', '--template=');
    await git(
      '-c',
      'fetch.unpackLimit=1',
      'fetch',
      '--quiet',
      '--depth=1',
      '--no-tags',
      '--no-auto-gc',
      '--',
      relay.url,
      ref,
    );
    return (await git('archive', '--format=zip', '-1', `FETCH_HEAD:${folder.replace(/^\.?\/+/, '')}`)).stdout;
  } catch (error) {
    if (failure.signal.aborted) throw failure.signal.reason;
    if (deadline.aborted) throw new Fault('unavailable', `Fetching ${url} took too long.`);
    if (errorCode(error) === 'ENOENT')
      throw new Fault('unavailable', 'Installing from a repository needs git.');
    if (errorCode(error) === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER') throw tooLarge();
    const said = String((error as { stderr?: Buffer }).stderr ?? error).replaceAll(relay.url, url);
    if (/not a (valid|tree) object/i.test(said))
      throw new Fault('invalid', `The repository has no folder "${folder}".`);
    throw new Fault('invalid', `git could not fetch ${url}: ${oneLine(said, 300)}`);
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
