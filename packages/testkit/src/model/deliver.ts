import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FullReply } from './script.ts';
import { type Frames, HALFWAY, type Wire } from './wire.ts';

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.statusCode = status;
  response.setHeader('content-type', 'application/json').end(JSON.stringify(body));
}

/** Sends a stream in one write, unless the reply asks for delays or a fault. */
export async function sendStream(response: ServerResponse, frames: Frames, reply: FullReply, wire: Wire) {
  let pending = '';
  const flush = async () => {
    const data = pending;
    pending = '';
    if (data) await new Promise((sent) => response.write(data, sent));
  };

  response.setHeader('content-type', 'text/event-stream');
  for (const frame of frames) {
    if (response.destroyed) return;
    if (frame !== HALFWAY) {
      pending += frame;
      if (reply.chunkDelayMs) await flush().then(() => sleep(reply.chunkDelayMs));
    } else if (reply.pause || reply.cut || reply.error) {
      await flush();
      await reply.pause;
      // Ending the socket, unlike destroying it, lets the client read what was sent first.
      if (reply.cut) return void response.socket?.end();
      if (reply.error) return void response.end(wire.errorFrame(reply.error));
    }
  }
  response.end(pending);
}
