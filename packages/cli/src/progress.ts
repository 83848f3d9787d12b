import type { BusMessage, Computer, Message, ServerEvent } from '@otterbot/shared';
import { brief, paint, plain } from './terminal.ts';

/** The first text among a call's arguments is, for nearly every tool, what it is about. */
export const subjectOf = (args: unknown) =>
  Object.values(args ?? {}).find((value) => typeof value === 'string') ?? '';

/** Prints one conversation's progress to stderr. Shown an event twice, it prints it once. */
export class Progress {
  readonly #shown = new Set<string>();
  readonly #streamed = new Map<string, number>();
  readonly #calls = new Map<string, string>();
  #isMidLine = false;
  #note?: string;
  #held?: ServerEvent[];

  show(event: ServerEvent): void {
    if (this.#held) return void this.#held.push(event);
    if (event.type === 'delta' && event.part === 'text') this.#text(event.draftId, event.offset, event.text);
    if (event.type === 'draft-dropped') this.line(paint('dim', '(the reply broke off)'));
    if (event.type === 'message') this.#message(event.message);
    if (event.type === 'computer') this.#computer(event.computer);
    if (event.type === 'bus') this.#bus(event.busMessage);
    if (event.type === 'run' && (event.run.status === 'running' || event.run.waitingFor === 'limit'))
      this.#noteOfRun(event.run.note);
  }

  #noteOfRun(note: string | undefined): void {
    if (note && note !== this.#note) this.line(paint('yellow', plain(note)));
    this.#note = note;
  }

  /** Keeps progress back while the owner reads a card, so that it does not scroll away. */
  async after<Answer>(asking: Promise<Answer>): Promise<Answer> {
    const held: ServerEvent[] = [];
    this.#held = held;
    try {
      return await asking;
    } finally {
      this.#held = undefined;
      for (const event of held) this.show(event);
    }
  }

  line(text: string): void {
    this.endLine();
    process.stderr.write(`${text}\n`);
  }

  endLine(): void {
    if (this.#isMidLine) process.stderr.write('\n');
    this.#isMidLine = false;
  }

  #text(id: string, offset: number, text: string): void {
    const printed = this.#streamed.get(id) ?? 0;
    const fresh = offset <= printed ? text.slice(printed - offset) : '';
    if (!fresh) return;
    this.#streamed.set(id, printed + fresh.length);
    process.stderr.write(plain(fresh));
    this.#isMidLine = !fresh.endsWith('\n');
  }

  /** One line for each step of a slow start, without the step's own output. */
  #computer({ sandboxes }: Computer): void {
    for (const { state, note } of Object.values(sandboxes)) {
      const [step] = note?.split(': ') ?? [];
      if (!step || state === 'failed' || this.#shown.has(step)) continue;
      this.#shown.add(step);
      this.line(paint('yellow', plain(step)));
    }
  }

  #bus({ id, kind, from, to, text }: BusMessage): void {
    if (this.#shown.has(id) || kind === 'status') return;
    this.#shown.add(id);
    const isAnswer = kind === 'report' || kind === 'response';
    const mark = kind === 'error' ? paint('red', '✗') : isAnswer ? paint('green', '✓') : paint('cyan', '→');
    const isHandedOn = kind === 'spawn' || kind === 'request' || kind === 'broadcast';
    const who = isHandedOn ? (to ?? 'all') : (from ?? 'you');
    this.line(`  ${mark} ${paint('dim', `${who}:`)} ${brief(text, 120)}`);
  }

  #message(message: Message): void {
    if (this.#shown.has(message.id)) return;
    this.#shown.add(message.id);
    if (message.role === 'summary') this.line(paint('dim', '(summarised the earlier steps to make room)'));
    if (message.role === 'assistant') {
      this.#text(
        message.id,
        0,
        message.parts.map((part) => (part.type === 'text' ? part.text : '')).join(''),
      );
      for (const part of message.parts) {
        if (part.type !== 'tool-call') continue;
        const label = brief(`${part.tool} ${subjectOf(part.args)}`, 80);
        this.#calls.set(part.callId, label);
        this.line(`${paint('cyan', '→')} ${label}`);
      }
      this.endLine();
    }
    if (message.role === 'tool') {
      const label = this.#calls.get(message.callId) ?? brief(message.tool, 80);
      this.line(
        message.outcome === 'ok'
          ? `${paint('green', '✓')} ${paint('dim', label)}`
          : `${paint('red', '✗')} ${label}: ${brief(message.text, 300)}`,
      );
    }
  }
}
