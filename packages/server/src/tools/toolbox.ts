import type { LanguageModelV4FunctionTool } from '@ai-sdk/provider';
import type { Agent, ToolInfo } from '@otterbot/shared';
import { z } from 'zod';
import type { ToolCall } from '../conversations/stored-message.ts';
import { Fault, parseOrFault } from '../core/errors.ts';
import type { Tool } from './tool.ts';

const AMPLE_CHARS = 500;

/** Every tool, and which of them an agent has. */
export class Toolbox {
  readonly #tools: Map<string, Tool>;
  readonly #specs = new Map<Tool, LanguageModelV4FunctionTool>();

  constructor(tools: Tool[]) {
    // Those that every agent has come first, so that all agents' requests begin alike.
    const ordered = tools.toSorted((a, b) => Number('available' in a) - Number('available' in b));
    this.#tools = new Map(ordered.map((tool) => [tool.name, tool]));
  }

  has(agent: Agent, name: string): boolean {
    return this.#find(agent, { tool: name, args: {} }) !== undefined;
  }

  describe(agent?: Agent): ToolInfo[] {
    return [...this.#tools.values()].map((tool) => ({
      name: tool.name,
      description: tool.description,
      input: this.#spec(tool).inputSchema,
      available: tool.available?.(agent) ?? true,
    }));
  }

  /** What the model is told. Always in the same order, so that it stays cached. */
  specsFor(agent: Agent, rootRunId?: string): LanguageModelV4FunctionTool[] {
    return this.#toolsOf(agent, rootRunId).map((tool) => this.#spec(tool));
  }

  /** The tool and its validated input, or a fault that tells the model how to mend the call. */
  resolve(agent: Agent, call: ToolCall): { tool: Tool; input: unknown } {
    const { tool, args } = this.#find(agent, call) ?? {};
    if (!tool || !isOffered(tool, agent)) {
      const names = this.#toolsOf(agent).map(({ name }) => name);
      throw new Fault(
        tool ? 'forbidden' : 'invalid',
        `You have no tool "${call.tool}". You have: ${names.join(', ')}.`,
      );
    }
    if (typeof call.args === 'string') {
      throw new Fault(
        'invalid',
        'The arguments were cut off or are not a JSON object, so nothing was done. Send the call again, shorter if it was long.',
      );
    }
    return { tool, input: parseOrFault(tool.input, args, `Bad arguments for ${tool.name}`) };
  }

  laneOf(call: ToolCall): string | undefined {
    const tool = this.#tools.get(call.tool);
    const input = tool?.lane && tool.input.safeParse(call.args);
    return input?.success ? tool?.lane?.(input.data) : undefined;
  }

  #find(agent: Agent, { tool: name, args }: Pick<ToolCall, 'tool' | 'args'>) {
    const named = this.#tools.get(name);
    if (named) return { tool: named, args };
    return [...this.#tools.values()]
      .map((tool) => ({ tool, args: tool.standsIn?.(agent, name, args) }))
      .find((standIn) => standIn.args !== undefined);
  }

  #toolsOf(agent: Agent, rootRunId?: string): Tool[] {
    return [...this.#tools.values()].filter((tool) => isOffered(tool, agent, rootRunId));
  }

  #spec(tool: Tool): LanguageModelV4FunctionTool {
    const spec = this.#specs.get(tool) ?? toSpec(tool);
    this.#specs.set(tool, spec);
    return spec;
  }
}

const isOffered = (tool: Tool, agent: Agent, rootRunId?: string) =>
  !agent.disabledTools.includes(tool.name) && (tool.available?.(agent, rootRunId) ?? true);

function toSpec({ name, description, input }: Tool): LanguageModelV4FunctionTool {
  const { $schema: _, ...inputSchema } = z.toJSONSchema(input, {
    io: 'input',
    target: 'draft-7',
    // These are paid for at every step and tell a model nothing. A call that breaks one is still told so.
    override: ({ jsonSchema }) => {
      delete jsonSchema.minLength;
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
      if ((jsonSchema.maxLength ?? 0) >= AMPLE_CHARS) delete jsonSchema.maxLength;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
    },
  });
  // Strict mode would make every optional argument a required one.
  return {
    type: 'function',
    name,
    description,
    strict: false,
    inputSchema: inputSchema as LanguageModelV4FunctionTool['inputSchema'],
  };
}
