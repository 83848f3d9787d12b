import type { LanguageModelV4FunctionTool } from '@ai-sdk/provider';
import type { StreamedPart } from '../reply-stream.ts';
import { readCodeCalls } from './code-calls.ts';
import { beforeMadeUpResult, isMeant, isQuoted } from './intent.ts';
import { fitArguments, parseWhole } from './loose-json.ts';
import { OPENER } from './openers.ts';
import { readBlock, type WrittenCall } from './spellings.ts';

type Call = Extract<StreamedPart, { type: 'tool-call' }>;
type Tools = LanguageModelV4FunctionTool[];

/** Each one costs a pass over the text, and a reply with more is prose about calls. */
const MAX_OPENERS = 50;

const toolNamed = (tools: Tools, name: string) => tools.find((tool) => tool.name === name);

function toCall({ tool, args, source }: WrittenCall, tools: Tools): Call {
  const fitted = args && fitArguments(args, toolNamed(tools, tool)?.inputSchema);
  // A string in place of an object is what the gate refuses, with a request to send the call again.
  return { type: 'tool-call', wireId: '', tool, json: JSON.stringify(fitted ?? source) };
}

/** Takes the calls that the model meant out of its text. `results` are what tools have told it so far. */
export function takeCalls(text: string, tools: Tools, results: string[]): { text: string; calls: Call[] } {
  const isCopied = (calls: Call[]) =>
    calls.some(({ tool, json }) => isQuoted(tool, JSON.parse(json), results));
  const asCode = readCodeCalls(
    text,
    tools.map(({ name }) => name),
  ).map((call) => toCall(call, tools));
  if (asCode.length > 0) return isCopied(asCode) ? { text, calls: [] } : { text: '', calls: asCode };

  const openers = new RegExp(OPENER, 'g');
  for (let tried = 0; tried < MAX_OPENERS; tried++) {
    const opener = openers.exec(text);
    if (!opener) break;
    const block = readBlock(text, opener.index);
    const isKnown = ({ tool }: WrittenCall) => block.isTagged || toolNamed(tools, tool);
    if (block.calls.length === 0 || !block.calls.every(isKnown)) continue;

    const lead = text.slice(0, opener.index);
    if (beforeMadeUpResult(lead) !== lead) break;
    const rest = beforeMadeUpResult(text.slice(block.end));
    const isOwn = isMeant(block, opener[0].startsWith('`'), lead, rest);
    const calls = block.calls.map((call) => toCall(call, tools));
    if (!isOwn || isCopied(calls)) break;
    return { text: lead + rest, calls };
  }
  return { text, calls: [] };
}

/** A call that the server did find, with its JSON repaired if that is safe. */
export function mendCall(call: Call, tools: Tools): Call {
  const parsed = parseWhole(call.json);
  const fitted = parsed && fitArguments(parsed, toolNamed(tools, call.tool)?.inputSchema);
  return fitted ? { ...call, json: JSON.stringify(fitted) } : call;
}
