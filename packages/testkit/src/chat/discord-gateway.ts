import type { WebSocket } from 'ws';

const OP = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, hello: 10, heartbeatAck: 11 };
const MESSAGE_CONTENT = 1 << 15;
const DISALLOWED_INTENTS = 4014;

interface Session {
  socket: WebSocket;
  frames: string[];
}

function tell(session: Session, t: string, d: object): void {
  const frame = JSON.stringify({ op: OP.dispatch, t, d, s: session.frames.length + 1 });
  session.frames.push(frame);
  session.socket.send(frame, () => {});
}

/** A resumed session is sent what it missed. A new one is not. */
export class Gateway {
  allowsMessageContent = true;
  readonly #sessions: Session[] = [];
  #held?: [string, object][];

  accept(socket: WebSocket, ready: object): void {
    const send = (op: number, d?: object) => socket.send(JSON.stringify({ op, d }));
    socket.on('error', () => {});
    socket.on('message', (data) => {
      const { op, d } = JSON.parse(String(data));
      if (op === OP.heartbeat) send(OP.heartbeatAck);
      if (op !== OP.identify && op !== OP.resume) return;
      if (d.intents & MESSAGE_CONTENT && !this.allowsMessageContent) return socket.close(DISALLOWED_INTENTS);
      const resumed = this.#sessions[d.session_id];
      if (!resumed) {
        const session = { socket, frames: [] };
        return tell(session, 'READY', { ...ready, session_id: String(this.#sessions.push(session) - 1) });
      }
      resumed.socket = socket;
      for (const missed of resumed.frames.slice(d.seq)) socket.send(missed);
      tell(resumed, 'RESUMED', {});
    });
    send(OP.hello, { heartbeat_interval: 41_250 });
  }

  dispatch(type: string, data: object): void {
    if (this.#held) this.#held.push([type, data]);
    else this.overtake(type, data);
  }

  /** Keeps events back until the result is called. */
  hold(): () => void {
    const held: [string, object][] = [];
    this.#held = held;
    return () => {
      this.#held = undefined;
      for (const event of held) this.overtake(...event);
    };
  }

  /** Past any hold. */
  overtake(type: string, data: object): void {
    for (const session of this.#sessions) tell(session, type, data);
  }
}
