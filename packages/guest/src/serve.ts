import { once } from 'node:events';
import { performServerHandshake, type ServerHttp2Stream } from 'node:http2';
import { Duplex, pipeline, type Readable, type Writable } from 'node:stream';
import { readFrame, SESSION_OPTIONS, SESSION_WINDOW, toFrame, transport } from './protocol.ts';

/** Gives a value, a series of them, or a stream to join to the caller. The signal aborts if the caller leaves. */
export type Handler = (input: never, signal: AbortSignal) => unknown;

/** Answers the server's calls until the connection ends. */
export async function serve(from: Readable, to: Writable, handlers: Record<string, Handler>): Promise<void> {
  // The limit on cancelled streams is for servers that face strangers.
  const resets = { streamResetBurst: 1e9, streamResetRate: 1e9 };
  const session = performServerHandshake(transport(from, to), { ...SESSION_OPTIONS, ...resets });
  session.setLocalWindowSize(SESSION_WINDOW);
  session.on('stream', (stream, headers) => void answer(stream, handlers[String(headers[':path']).slice(1)]));
  await Promise.race([once(session, 'close'), once(from, 'end'), once(to, 'error')]).catch(() => {});
  session.destroy();
}

async function answer(stream: ServerHttp2Stream, handle: Handler | undefined): Promise<void> {
  const caller = new AbortController();
  const leave = () => caller.abort();
  stream.on('aborted', leave).on('close', leave).on('error', leave);
  // The headers go with the first frame, and frames that are ready together go together.
  const reply = () => {
    if (!stream.headersSent) stream.respond();
    if (!stream.writableCorked) {
      stream.cork();
      setImmediate(() => stream.uncork());
    }
    return stream;
  };
  try {
    const { input } = (await readFrame(stream)) as { input: never };
    if (!handle) throw new Error('There is no such call.');
    const value = await handle(input, caller.signal);
    if (value instanceof Duplex) {
      reply().write(toFrame({}));
      pipeline(stream, value, stream, () => {});
      return;
    }
    if (Symbol.asyncIterator in Object(value)) {
      for await (const item of value as AsyncIterable<unknown>) {
        caller.signal.throwIfAborted();
        if (!reply().write(toFrame({ value: item }))) await once(stream, 'drain', caller);
      }
      reply()
        .resume()
        .end(toFrame({ done: true }));
    } else {
      reply().resume().end(toFrame({ value }));
    }
  } catch (error) {
    if (stream.writable && !stream.closed)
      reply()
        .resume()
        .end(toFrame({ error: (error as Error).message }));
  }
}
