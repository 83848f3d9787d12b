import { type Content, type ModelMessage, parseArguments, Refusal, readContent } from './request.ts';
import { halve, type Turn } from './script.ts';
import { dataFrame, type Frames, openAiError, textFrames, type Wire } from './wire.ts';

interface Message {
  role: 'system' | 'developer' | ModelMessage['role'];
  content: Content;
  tool_calls?: { id: string; function: { name: string; arguments: string } }[];
  tool_call_id?: string;
}

interface Body {
  messages: Message[];
  tools?: { function: { name: string } }[];
  max_tokens?: number;
  max_completion_tokens?: number;
  stream_options?: { include_usage?: boolean };
}

/** OpenAI Chat Completions, which local servers speak too. */
export const chatWire: Wire = {
  format: 'chat',
  read(body: Body) {
    const system: string[] = [];
    const messages: ModelMessage[] = [];
    for (const { role, content, tool_calls, tool_call_id } of body.messages) {
      if (role === 'system' || role === 'developer') {
        system.push(readContent(content).text);
        continue;
      }
      const message: ModelMessage = { role, ...readContent(content) };
      if (tool_call_id) message.callId = tool_call_id;
      if (tool_calls) {
        message.calls = tool_calls.map(({ id, function: { name, arguments: json } }) => ({
          id,
          name,
          args: parseArguments(json),
        }));
      }
      messages.push(message);
    }
    return {
      system: system.join('\n'),
      tools: body.tools?.map((tool) => tool.function.name) ?? [],
      messages,
      maxOutput: body.max_completion_tokens ?? body.max_tokens ?? 0,
      whole,
      stream: (turn) => stream(turn, body.stream_options?.include_usage === true),
    };
  },
  overflow: ({ input, output, limit }) =>
    new Refusal(
      `This model's maximum context length is ${limit} tokens. However, you requested ${input + output} tokens (${input} in the messages, ${output} in the completion). Please reduce the length of the messages or completion.`,
      400,
      'context_length_exceeded',
    ),
  errorBody: openAiError,
  errorFrame: (message) => dataFrame(openAiError(new Refusal(message, 500))),
};

const envelope = ({ id, model }: Turn, object: string) => ({
  id: `chatcmpl-${id}`,
  object,
  created: 1,
  model,
});

const toolCall = (id: string, name: string, json: string) => ({
  id,
  type: 'function',
  function: { name, arguments: json },
});

function finishReason({ truncated, calls }: Turn): string {
  if (truncated) return 'length';
  return calls.length > 0 ? 'tool_calls' : 'stop';
}

const usage = ({ usage: { input, output, cached } }: Turn) => ({
  prompt_tokens: input,
  completion_tokens: output,
  total_tokens: input + output,
  prompt_tokens_details: { cached_tokens: cached },
});

function whole(turn: Turn) {
  const calls = turn.calls.map(({ id, name, json }) => toolCall(id, name, json));
  const message = {
    role: 'assistant',
    content: turn.text || null,
    reasoning_content: turn.reasoning || undefined,
    tool_calls: calls.length > 0 ? calls : undefined,
  };
  return {
    ...envelope(turn, 'chat.completion'),
    choices: [{ index: 0, message, finish_reason: finishReason(turn) }],
    usage: usage(turn),
  };
}

function* stream(turn: Turn, includeUsage: boolean): Frames {
  const head = envelope(turn, 'chat.completion.chunk');
  const chunk = (delta: object, finish_reason: string | null = null) =>
    dataFrame({ ...head, choices: [{ index: 0, delta, finish_reason }] });

  yield chunk({ role: 'assistant', content: '' });
  if (turn.reasoning) yield chunk({ reasoning_content: turn.reasoning });
  yield* textFrames(turn, (content) => chunk({ content }));
  for (const [index, { id, name, json }] of turn.calls.entries()) {
    const [first, second] = halve(json);
    yield chunk({ tool_calls: [{ index, ...toolCall(id, name, first) }] });
    yield chunk({ tool_calls: [{ index, function: { arguments: second } }] });
  }
  yield chunk({}, finishReason(turn));
  if (includeUsage) yield dataFrame({ ...head, choices: [], usage: usage(turn) });
  yield 'data: [DONE]\n\n';
}
