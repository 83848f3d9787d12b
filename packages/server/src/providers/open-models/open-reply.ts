import type {
  LanguageModelV4FunctionTool,
  LanguageModelV4Prompt,
  LanguageModelV4StreamPart,
} from '@ai-sdk/provider';
import { resultText } from '../prompt-text.ts';
import {
  type ModelReply,
  type OnDelta,
  type OnEvent,
  readReply,
  type StreamedPart,
} from '../reply-stream.ts';
import { beforeMadeUpResult } from './intent.ts';
import { Screen, splitThought } from './screen.ts';
import { mendCall, takeCalls } from './text-calls.ts';

interface Asked {
  prompt: LanguageModelV4Prompt;
  tools?: LanguageModelV4FunctionTool[];
  onDelta?: OnDelta;
}

function resultsIn(prompt: LanguageModelV4Prompt): string[] {
  return prompt
    .flatMap((message) => (message.role === 'tool' ? message.content : []))
    .flatMap((part) => (part.type === 'tool-result' ? [resultText(part)] : []));
}

/** Reads the reply of a model that may write its thoughts and its calls into its text. */
export async function readOpenReply(
  stream: ReadableStream<LanguageModelV4StreamPart>,
  { prompt, tools = [], onDelta = () => {} }: Asked,
  onEvent?: OnEvent,
): Promise<ModelReply> {
  const screen = new Screen(
    onDelta,
    tools.map(({ name }) => name),
  );
  const reply = await readReply(
    stream,
    (part, delta) => (part === 'text' ? screen.push(delta) : onDelta(part, delta)),
    onEvent,
  );
  const parts = reply.parts.map((part) => (part.type === 'tool-call' ? mendCall(part, tools) : part));
  const whole = parts.map((part) => (part.type === 'text' ? part.text : '')).join('');
  const { reasoning, text: said } = splitThought(whole);
  const found = parts.filter((part) => part.type === 'tool-call');
  // If the server found calls, one in the text as well would be a copy.
  const mayHoldCalls = tools.length > 0 && found.length === 0;
  const { text: left, calls } = mayHoldCalls
    ? takeCalls(said, tools, resultsIn(prompt))
    : { text: said, calls: found };
  const text = tools.length > 0 ? beforeMadeUpResult(left) : left;
  screen.finish({ reasoning, text });
  if (text === whole) return { ...reply, parts };

  const prose: StreamedPart[] = [];
  if (reasoning.trim()) prose.push({ type: 'reasoning', text: reasoning.trim() });
  if (text.trim()) prose.push({ type: 'text', text });
  return {
    ...reply,
    parts: [...parts.filter(({ type }) => type === 'reasoning'), ...prose, ...calls],
    ending: text !== left && calls.length === 0 ? 'made-up' : reply.ending,
  };
}
