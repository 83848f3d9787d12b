import { setImmediate } from 'node:timers/promises';
import { eq } from 'drizzle-orm';
import { type StoredMessage, textOf } from '../../conversations/stored-message.ts';
import { Fault } from '../../core/errors.ts';
import { mapPaced } from '../../core/pace.ts';
import { clip } from '../../core/text.ts';
import type { RunRow } from '../../inbox/run-store.ts';
import type { Marks } from '../../leaks/marks.ts';
import { backgroundCall } from '../../runtime/background-call.ts';
import type { AgentDatabases } from '../../storage/agent-databases.ts';
import { learnedThrough, type MemoryRow } from '../agent-schema.ts';
import { sealedIn } from '../history.ts';
import type { Author } from '../journal.ts';
import type { Memories } from '../memories.ts';
import { hasOutsideText, originOf } from '../notes.ts';
import { shareTold } from '../search/words.ts';
import type { Stores } from '../stores.ts';
import { LEARN, type Lesson, lessonRequest, parseLesson, recordOf } from './lesson.ts';

export type LearnerDeps = Parameters<typeof backgroundCall>[0] & {
  agentDatabases: AgentDatabases;
  marks: Marks;
};

type Traced = Pick<MemoryRow, 'text' | 'origin'>;

interface TracedLesson {
  summary?: Traced;
  facts: (Traced & { replaces?: string | null; author: Author })[];
}

const RECORD_BYTES = 16_000;
const KNOWN = 12;
const TELLERS = 100;
const OUTPUT_TOKENS = 2000;

/** Summarises a conversation and keeps its facts. Each message is learned from once. */
export class Learner {
  readonly #deps: LearnerDeps;
  readonly #memories: Memories;
  readonly #stores: Stores;

  constructor(deps: LearnerDeps, memories: Memories, stores: Stores) {
    this.#deps = deps;
    this.#memories = memories;
    this.#stores = stores;
  }

  /** Learns what is new in the conversation of a run, at that run's cost. */
  async learn(run: RunRow, signal: AbortSignal): Promise<void> {
    const { agentId, conversationId } = run;
    for (let record = this.#unlearned(run); record.last; record = this.#unlearned(run)) {
      const { text, last } = record;
      if (!text) {
        this.#noteLearned(run, last);
        await setImmediate(undefined, { signal });
        continue;
      }
      // Outside text among them could put words in a fact that would pass for the bot's own.
      const known = (await this.#memories.related(agentId, text, KNOWN, signal)).filter(
        ({ kind, origin, learnedIn }) =>
          kind === 'fact' && (origin !== 'outside' || learnedIn === conversationId),
      );
      const summary = this.#stores.ifUsed(agentId)?.summaryOf(conversationId);
      const reply = await backgroundCall(this.#deps, run, {
        instructions: LEARN,
        text: lessonRequest(text, known, summary),
        maxOutputTokens: OUTPUT_TOKENS,
        signal,
      });
      signal.throwIfAborted();
      if (reply === undefined) throw new Fault('forbidden', 'The budget has no room for it.');
      const lesson = await this.#trace(run, parseLesson(reply), last);
      signal.throwIfAborted();
      const marked = this.#deps.marks.isMarked(run) || [summary, ...known].some((memory) => memory?.marked);
      // If a part was forgotten or deleted meanwhile, the lesson may hold it.
      if (this.#unlearned(run).text.startsWith(text)) this.#keep(run, lesson, known, last, marked);
    }
  }

  /** Finds where each part of a lesson comes from. In a long conversation that is too slow for a transaction. */
  async #trace(run: RunRow, { summary, facts }: Lesson, last: StoredMessage): Promise<TracedLesson> {
    if (facts.some(({ replaces }) => replaces)) await this.#memories.findShowings(run.agentId);
    const messages = (await this.#deps.conversations.all(run)).filter(({ seq }) => seq <= last.seq);
    return {
      summary: summary ? { text: summary, origin: hasOutsideText(messages) ? 'outside' : 'bot' } : undefined,
      facts: await mapPaced(facts, (fact) => ({
        ...fact,
        origin: originOf(fact.text, messages),
        author: tellerOf(fact.text, messages) ?? last,
      })),
    };
  }

  #unlearned(run: RunRow) {
    const { agentDatabases, conversations, profiles } = this.#deps;
    const { contextTokens = RECORD_BYTES } = profiles.get(run.agentId).limits;
    const database = agentDatabases.get(run.agentId);
    const where = eq(learnedThrough.conversationId, run.conversationId);
    const seq = database.orm.select().from(learnedThrough).where(where).get()?.seq ?? 0;
    const messages = conversations.after(run, seq, 1000);
    return recordOf(messages, sealedIn(database, run.conversationId), Math.min(RECORD_BYTES, contextTokens));
  }

  #keep(
    run: RunRow,
    { summary, facts }: TracedLesson,
    known: MemoryRow[],
    last: StoredMessage,
    marked: boolean,
  ): void {
    const { agentId, conversationId } = run;
    const learned = { at: last.createdAt, learnedIn: conversationId, marked };
    // Opened first, since its indexes must not be made in a transaction that may be undone.
    if (summary || facts.length > 0) this.#stores.of(agentId);
    this.#deps.agentDatabases.get(agentId).transaction(() => {
      for (const { replaces, author, ...fact } of facts) {
        const old = known.find(({ id }) => id === replaces);
        this.#keepFact(agentId, { ...learned, ...fact }, old, known, author);
      }
      if (summary) {
        const earlier = this.#stores.of(agentId).summaryOf(conversationId);
        if (earlier) this.#memories.update(agentId, earlier.id, { ...learned, ...summary });
        else this.#memories.add(agentId, [{ ...learned, ...summary, kind: 'summary' }]);
      }
      this.#noteLearned(run, last);
    });
  }

  #noteLearned({ agentId, conversationId }: RunRow, { seq }: StoredMessage): void {
    this.#deps.agentDatabases
      .get(agentId)
      .orm.insert(learnedThrough)
      .values({ conversationId, seq })
      .onConflictDoUpdate({ target: learnedThrough.conversationId, set: { seq } })
      .run();
  }

  #keepFact(
    agentId: string,
    fact: Pick<MemoryRow, 'text' | 'origin' | 'at' | 'learnedIn' | 'marked'>,
    old: MemoryRow | undefined,
    known: MemoryRow[],
    author: Author,
  ): void {
    const isSame = (text: string | null) =>
      text && shareTold(fact.text, text) === 1 && shareTold(text, fact.text) === 1;
    if (known.some(({ text, replaced, at }) => isSame(text) || (at > fact.at && isSame(replaced)))) return;
    if (!old || (fact.origin === 'outside' && old.origin !== 'outside')) {
      this.#memories.add(agentId, [fact], author);
      return;
    }
    // What was changed, forgotten or said since is newer than this.
    const isCurrent = this.#stores.of(agentId).find(old.id)?.text === old.text && old.at <= fact.at;
    if (isCurrent) this.#memories.update(agentId, old.id, { ...fact, replaced: old.text }, author);
  }
}

/** One lesson covers many runs. A fact goes with the undoing of the one that first told most of it. */
function tellerOf(fact: string, messages: StoredMessage[]): StoredMessage | undefined {
  const said = messages
    .filter(
      (message) => message.role === 'assistant' || (message.role === 'user' && message.origin !== 'briefing'),
    )
    .slice(-TELLERS);
  const shares = said.map((message) =>
    shareTold(fact, clip(message.role === 'assistant' ? textOf(message) : message.text, RECORD_BYTES)),
  );
  return said[shares.indexOf(Math.max(Number.MIN_VALUE, ...shares))];
}
