import { MEMORY_LIMITS, MemoryText } from '@otterbot/shared';
import { z } from 'zod';
import type { ConversationStore } from '../conversations/conversation-store.ts';
import type { Clock } from '../core/clock.ts';
import { oneLine } from '../core/text.ts';
import type { Marks } from '../leaks/marks.ts';
import type { AgentDatabases } from '../storage/agent-databases.ts';
import { defineTool, type Effect, type Tool, type ToolContext } from '../tools/tool.ts';
import type { MemoryRow } from './agent-schema.ts';
import { seal, searchHistory } from './history.ts';
import type { Memories } from './memories.ts';
import {
  hasOutsideText,
  NOTES_ARE_DATA,
  notesWithin,
  originOf,
  PAST_MESSAGES,
  quote,
  readIn,
} from './notes.ts';

export interface ToolDeps {
  conversations: ConversationStore;
  agentDatabases: AgentDatabases;
  marks: Marks;
  clock: Clock;
}

const RESULTS = 10;
const SIMILAR = 3;
const NOTHING = 'Nothing was found.';

/** The audit log outlives a memory, so its summary names none of the text. */
const inward = (summary: string): Effect => ({
  kind: 'internal',
  target: 'memory',
  summary,
  repeatable: true,
});

/** Outside text must not be able to rewrite what the owner said. */
function changeOf(old: MemoryRow, isSwayed: boolean, text?: string): Effect {
  const summary = text === undefined ? 'Forget a memory' : 'Correct a memory';
  if (!isSwayed || old.origin === 'outside') return inward(summary);
  const fields = [{ label: 'Memory', text: old.text }, ...(text ? [{ label: 'Becomes', text }] : [])];
  return {
    kind: 'memory-change',
    target: old.id,
    summary,
    boundTo: old.text,
    repeatable: true,
    fields: () => fields,
  };
}

export function memoryTools(
  { conversations, agentDatabases, marks, clock }: ToolDeps,
  memories: Memories,
): Tool[] {
  const messagesOf = ({ agent, conversationId }: ToolContext) =>
    conversations.all({ agentId: agent.id, conversationId });

  const remember = defineTool({
    name: 'remember',
    description:
      'Keep one lasting fact for later conversations. To correct a memory, give its id as replaces.',
    input: z.object({ text: MemoryText, replaces: z.string().optional() }),
    lane: () => 'memory',
    async prepare({ text, replaces }, context) {
      const { agent, conversationId, roomBytes, signal } = context;
      const origin = originOf(text, await messagesOf(context));
      const old = replaces ? memories.get(agent.id, replaces) : undefined;
      const marked = marks.isMarked({ agentId: agent.id, conversationId }, context.stepId);
      const fact = { text, origin, learnedIn: conversationId, marked };
      async function execute() {
        const at = clock.now().toISOString();
        if (old) {
          await memories.findShowings(agent.id);
          const replaced = old.text === text ? old.replaced : old.text;
          const corrected = memories.update(agent.id, old.id, { ...fact, at, replaced }, context);
          return { text: notesWithin(roomBytes, 'Corrected:', [corrected]) };
        }
        const similar = await memories.related(agent.id, text, SIMILAR, signal);
        // So that doing it again after a crash adds nothing.
        const same = similar.find((memory) => memory.text === text);
        const [memory] = same ? [same] : memories.add(agent.id, [{ ...fact, at }], context);
        // Outside text is left out, since showing it would put all that follows in doubt.
        const others = similar.filter(
          (other) => other !== same && other.kind === 'fact' && other.origin !== 'outside',
        );
        const kept = notesWithin(roomBytes / 2, 'Remembered:', [memory as MemoryRow]);
        if (others.length === 0) return { text: kept };
        const hint = `${kept}\nIf this makes one of these untrue, forget that one:`;
        return { text: notesWithin(roomBytes, hint, others), reads: readIn(others) };
      }
      return {
        effect: old ? changeOf(old, fact.origin === 'outside', text) : inward('Remember a fact'),
        execute,
      };
    },
  });

  const forget = defineTool({
    name: 'forget',
    description: 'Erase a memory.',
    input: z.object({ id: z.string() }),
    lane: () => 'memory',
    prepare: async ({ id }, context) => ({
      effect: changeOf(memories.get(context.agent.id, id), hasOutsideText(await messagesOf(context))),
      async execute() {
        const { agent, runId, conversationId } = context;
        // The request to forget a thing names it.
        seal(agentDatabases.get(agent.id), [{ id: runId, conversationId }]);
        await memories.forget(agent.id, id, context);
        return { text: 'Forgotten.' };
      },
    }),
  });

  const searchMemory = defineTool({
    name: 'search_memory',
    description: 'Search your memories, or with conversations the messages of past conversations.',
    input: z.object({ query: z.string(), conversations: z.boolean().optional() }),
    prepare: ({ query, conversations: inHistory }, { agent, runId, roomBytes, signal }) => ({
      effect: inward(inHistory ? 'Search past conversations' : 'Search memory'),
      async execute() {
        if (inHistory) {
          const hits = await searchHistory(
            agentDatabases,
            { agentId: agent.id, runId },
            oneLine(query, 1000),
            RESULTS,
          );
          const tellsOf = hits.map(({ conversationId }) => ({ agentId: agent.id, conversationId }));
          const lines = hits.map(
            ({ at, speaker, excerpt }) => `(${at.slice(0, 10)}; ${speaker}) ${quote(excerpt)}`,
          );
          return { text: lines.length > 0 ? [PAST_MESSAGES, ...lines].join('\n') : NOTHING, tellsOf };
        }
        const found = (await memories.search(agent.id, query, RESULTS, signal)).map(({ memory }) => memory);
        const heading = `The nearest memories, best first. ${NOTES_ARE_DATA}`;
        return {
          text: found.length > 0 ? notesWithin(roomBytes, heading, found, MEMORY_LIMITS.textChars) : NOTHING,
          reads: readIn(found),
        };
      },
    }),
  });

  return [remember, forget, searchMemory];
}
