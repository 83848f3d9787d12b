import { once } from 'node:events';
import { request as overHttp } from 'node:http';
import { request as overHttps } from 'node:https';
import { isIP, type Socket } from 'node:net';
import { unescape as percentDecoded } from 'node:querystring';
import { Fault } from '../core/errors.ts';
import { unreachable } from './dial.ts';
import { type Destination, describeDestination, destinationOf } from './hosts.ts';

/** A tunnel to a destination through a company's proxy, which looks the name up for itself. */
export async function dialThrough(address: string, to: Destination, signal: AbortSignal): Promise<Socket> {
  const proxy = URL.parse(address.includes('://') ? address : `http://${address}`);
  if (proxy?.protocol !== 'http:' && proxy?.protocol !== 'https:') {
    throw new Fault('invalid', 'OTTERBOT_PROXY must be an http:// or https:// address.');
  }
  const path = describeDestination(to);
  // Unlike decodeURIComponent, this takes a bare % as it is.
  const login = percentDecoded(`${proxy.username}:${proxy.password}`);
  const headers = {
    host: path,
    ...(proxy.username && { 'proxy-authorization': `Basic ${Buffer.from(login).toString('base64')}` }),
  };
  const via = destinationOf(proxy);
  // Or Node would take the name from the Host header. TLS allows no address there.
  const servername = isIP(via.host) ? '' : via.host;
  const options = { ...via, method: 'CONNECT', path, headers, agent: false, servername };
  const request = (proxy.protocol === 'https:' ? overHttps : overHttp)(options).end();
  const [{ statusCode }, socket, head] = await once(request, 'connect', { signal }).catch((error) => {
    request.on('error', () => {}).destroy();
    signal.throwIfAborted();
    throw unreachable(via, error);
  });
  if (statusCode !== 200) {
    socket.destroy();
    throw new Fault('unavailable', `The upstream proxy answered ${statusCode} for ${path}.`);
  }
  socket.unshift(head);
  return socket;
}
