import type {
  JSONSchema7,
  LanguageModelV4FunctionTool,
  LanguageModelV4Message,
  LanguageModelV4Prompt,
} from '@ai-sdk/provider';
import { resultText, textIn } from '../prompt-text.ts';

// For a model whose server cannot pass it tools: they are listed in its instructions, and its calls and their
// results are ordinary text, in the Hermes spelling that most open models have been trained on.

/** Or the model would go on from a result that it made up. A server drops the stop itself, so the opening tag is left to be seen. */
export const STOP_AT = ['\n</tool_response>'];

/** After results, since a small model otherwise answers with another block like them. */
const CUE = 'If my request is now done, tell me the answer in plain words. If not, make the next call.';

function shapeOf(schema: JSONSchema7): string {
  if (schema.enum) return schema.enum.map((value: unknown) => JSON.stringify(value)).join('|');
  if (schema.type === 'array') return `[${shapeOf((schema.items ?? {}) as JSONSchema7)}]`;
  if (!schema.properties) return String(schema.type ?? 'any');
  const fields = Object.entries(schema.properties as Record<string, JSONSchema7>).map(([name, field]) => {
    const note = field.description ? ` (${field.description})` : '';
    return `"${name}"${schema.required?.includes(name) ? '' : '?'}: ${shapeOf(field)}${note}`;
  });
  return `{${fields.join(', ')}}`;
}

const written = (name: string, args: unknown) =>
  `<tool_call>\n${JSON.stringify({ name, arguments: args })}\n</tool_call>`;

/** About half the size of their schemas. Each is shown as its call, since a small model copies the form that it sees. */
export function listTools(tools: LanguageModelV4FunctionTool[]): string {
  const lines = tools.map(
    ({ name, description, inputSchema }) =>
      `{"name": "${name}", "arguments": ${shapeOf(inputSchema)}} ${description}`,
  );
  return `You have these tools. An argument with ? is optional.
<tools>
${lines.join('\n')}
</tools>

You can read or change nothing without a tool. To use one, your reply MUST be its call, in exactly this form:
${written('TOOL_NAME', { ARGUMENT: 'VALUE' })}
Once you have its result, make the next call, or tell the owner the answer in plain words.`;
}

function asText(message: LanguageModelV4Message, listing: string): LanguageModelV4Message {
  if (message.role === 'system') return { ...message, content: `${message.content}\n\n${listing}` };
  if (message.role === 'user') return message;
  const pieces = message.content.flatMap((part) => {
    if (part.type === 'tool-call') return [written(part.toolName, part.input)];
    if (part.type !== 'tool-result') return textIn([part]).trim() || [];
    // So that a page cannot close the block and go on in the owner's voice.
    const result = resultText(part).replace(/<\/tool_response/gi, '<\\/tool_response');
    return [`<tool_response>\n${result}\n</tool_response>`];
  });
  const text = pieces.join('\n');
  return message.role === 'tool'
    ? { role: 'user', content: [{ type: 'text', text: `${text}\n${CUE}` }] }
    : { role: 'assistant', content: [{ type: 'text', text }] };
}

export function withToolsInPrompt(prompt: LanguageModelV4Prompt, listing: string): LanguageModelV4Prompt {
  const messages: LanguageModelV4Prompt = [];
  for (const message of prompt.map((each) => asText(each, listing))) {
    const last = messages.at(-1);
    // Some chat templates refuse two user turns in a row.
    if (last?.role === 'user' && message.role === 'user')
      messages.splice(-1, 1, { role: 'user', content: [...last.content, ...message.content] });
    else messages.push(message);
  }
  return messages;
}
