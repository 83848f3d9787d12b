import { isActive, type Message, type Transcript } from '@otterbot/shared';
import { plain } from '../terminal.ts';
import { type Call, ending, reply, sent, toolRow } from './blocks.ts';
import { type Block, dim, note } from './lines.ts';
import { settledLength } from './markdown.ts';

/**
 * Parts a conversation into what is final, which is printed once and scrolls away with the terminal's
 * own history, and what is still changing.
 */
export class Scrollback {
  /** The calls that have no result yet. */
  readonly openCalls = new Map<string, Call>();
  /** The end of the reply that is streaming. */
  unsettled = '';
  readonly #printed = new Set<string>();
  #draft?: { id: string; printed: string };
  #wasRow = false;

  get isMidReply(): boolean {
    return !!this.#draft?.printed;
  }

  /** What has become final since the last time. */
  advance({ messages, draft, run, earlier }: Transcript): Block[] {
    const fresh = messages.filter(({ id }) => !this.#printed.has(id));
    const blocks = earlier && fresh[0] === messages[0] ? [note(dim('/earlier shows what came before.'))] : [];
    blocks.push(...fresh.flatMap((message) => this.#blocksOf(message)));

    if (this.#draft && this.#draft.id !== draft?.id) {
      if (this.#draft.printed) blocks.push(note(dim('(That reply broke off.)')));
      this.#draft = undefined;
    }
    this.unsettled = '';
    if (draft) {
      this.#draft ??= { id: draft.id, printed: '' };
      const rest = plain(draft.text).slice(this.#draft.printed.length);
      const settled = rest.slice(0, settledLength(rest));
      if (settled.trim()) {
        blocks.push(reply(settled, !this.isMidReply));
        this.#draft.printed += settled;
      }
      this.unsettled = settled.trim() ? rest.slice(settled.length) : rest;
    }

    if (run && !isActive(run.status) && !this.#printed.has(run.id)) {
      this.#printed.add(run.id);
      this.openCalls.clear();
      const last = ending(run);
      if (last) blocks.push(last);
    }
    return blocks;
  }

  #blocksOf(message: Message): Block[] {
    this.#printed.add(message.id);
    if (message.role === 'tool') {
      const row = toolRow(this.openCalls.get(message.callId) ?? { tool: message.tool, args: {} }, message);
      const gap: Block[] = this.#wasRow ? [] : [() => ['']];
      this.openCalls.delete(message.callId);
      this.#wasRow = true;
      return [...gap, row];
    }
    const blocks = this.#said(message);
    if (blocks.length > 0) this.#wasRow = false;
    return blocks;
  }

  #said(message: Exclude<Message, { role: 'tool' }>): Block[] {
    if (message.role === 'summary') return [note(dim('(The earlier steps were summarised, to make room.)'))];
    if (message.role === 'user') return message.origin === 'briefing' ? [] : [sent(message)];
    for (const part of message.parts) if (part.type === 'tool-call') this.openCalls.set(part.callId, part);
    const text = plain(message.parts.map((part) => (part.type === 'text' ? part.text : '')).join(''));
    const streamed = this.#draft?.id === message.id ? this.#draft.printed : '';
    const printed = text.startsWith(streamed) ? streamed : '';
    if (this.#draft?.id === message.id) this.#draft = undefined;
    if (printed) this.#wasRow = false;
    const rest = text.slice(printed.length);
    return rest.trim() ? [reply(rest, !printed)] : [];
  }
}
