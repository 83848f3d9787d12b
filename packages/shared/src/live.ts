import { io, type Socket } from 'socket.io-client';
import type { Connection } from './client.ts';
import type { ServerEvent, SocketMessages } from './events.ts';

export type LiveState = 'online' | 'offline' | 'signed-out';

export interface LiveHandlers {
  onEvent(event: ServerEvent): void;
  /** On the first connection, and whenever the missed events could not be replayed: load afresh by REST. */
  onReset(): void;
  onState?(state: LiveState): void;
}

/** Follows the server's events across dropped connections, until the returned function is called. */
export function followEvents(connection: Connection, handlers: LiveHandlers): () => void {
  let after: string | undefined;
  const socket: Socket<SocketMessages> = io(connection.url || undefined, {
    transports: ['websocket'],
    forceNew: true,
    reconnectionDelay: 200,
    reconnectionDelayMax: 3000,
    auth: (send) => send({ token: connection.token, after }),
  });
  socket.on('hello', ({ resumed, cursor }) => {
    after = cursor;
    handlers.onState?.('online');
    if (!resumed) handlers.onReset();
  });
  socket.on('event', (event, cursor) => {
    after = cursor;
    handlers.onEvent(event);
  });
  // Socket.IO stops retrying only when the server has refused the credential.
  const onLost = () => handlers.onState?.(socket.active ? 'offline' : 'signed-out');
  socket.on('connect_error', onLost).on('disconnect', onLost);
  return () => void socket.off().disconnect();
}
