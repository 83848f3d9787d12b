import type { WebSocket } from 'ws';

const OP = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, hello: 10, heartbeatAck: 11 };
const MESSAGE_CONTENT = 1 << 15;
const DISALLOWED_INTENTS = 4014;

/** One session at a time. A resumed one is sent what it missed; a new one is not. */
export class Gateway {
  allowsMessageContent = true;
  #events: string[] = [];
  #held?: [string, object][];
  #socket?: WebSocket;

  accept(socket: WebSocket, ready: object): void {
    const send = (op: number, d?: object) => socket.send(JSON.stringify({ op, d }));
    socket.on('error', () => {});
    socket.on('message', (data) => {
      const { op, d } = JSON.parse(String(data));
      if (op === OP.heartbeat) send(OP.heartbeatAck);
      if (op !== OP.identify && op !== OP.resume) return;
      if (d.intents & MESSAGE_CONTENT && !this.allowsMessageContent) return socket.close(DISALLOWED_INTENTS);
      this.#socket = socket;
      if (op === OP.identify) this.#events = [];
      for (const missed of this.#events.slice(d.seq)) socket.send(missed);
      this.#send(op === OP.identify ? 'READY' : 'RESUMED', op === OP.identify ? ready : {});
    });
    send(OP.hello, { heartbeat_interval: 41_250 });
  }

  dispatch(type: string, data: object): void {
    if (this.#held) this.#held.push([type, data]);
    else this.#send(type, data);
  }

  /** Keeps events back until the result is called. */
  hold(): () => void {
    const held: [string, object][] = [];
    this.#held = held;
    return () => {
      this.#held = undefined;
      for (const event of held) this.#send(...event);
    };
  }

  /** Past any hold. */
  overtake(type: string, data: object): void {
    this.#send(type, data);
  }

  #send(t: string, d: object): void {
    const frame = JSON.stringify({ op: OP.dispatch, t, d, s: this.#events.length + 1 });
    this.#events.push(frame);
    this.#socket?.send(frame, () => {});
  }
}
