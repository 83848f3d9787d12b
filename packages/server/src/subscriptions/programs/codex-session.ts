import { VERSION } from '@otterbot/shared/version';
import { apiError, refusal } from '../vendor.ts';
import { type Place, Program, requireVersion } from './program.ts';

/** A reply, a notification or a request of the app-server's. */
interface Line {
  id?: number;
  result?: unknown;
  error?: { code: number; message: string };
  method?: string;
  params?: unknown;
}

interface Started {
  thread: { id: string };
  /** The files that it would put before the conversation. */
  instructionSources: string[];
}

export interface Turn {
  model: string;
  tools?: { name: string; description?: string; parameters: unknown }[];
  instructions: string;
  /** Of the Responses API. */
  items: object[];
}

/** Of JSON-RPC. It is also what a network outage is reported as. */
const INTERNAL_ERROR = -32603;
const OLDEST = '0.177.4';
const FEATURES_OFF = [
  'shell_tool',
  'unified_exec',
  'shell_snapshot',
  'view_image',
  'image_generation',
  'sleep_tool',
  'goals',
  'apps',
  'plugins',
  'remote_plugin',
  'tool_suggest',
  'browser_use',
  'computer_use',
  'hooks',
  'memories',
  'code_mode',
  'code_mode_only',
  'request_permissions_tool',
  'unbounded_connection_retries',
];
const CONFIG = [
  ...FEATURES_OFF.map((feature) => `features.${feature}=false`),
  'web_search="disabled"',
  'agents.enabled=false',
  'notify=[]',
  'otel.log_user_prompt=false',
  'tools.update_plan.enabled=false',
  'tools.experimental_request_user_input.enabled=false',
  'skills.include_instructions=false',
  'project_doc_max_bytes=0',
  'developer_instructions=""',
  'include_permissions_instructions=false',
  'include_environment_context=false',
  // The conversation has been fitted to the window already.
  'model_auto_compact_token_limit=10000000',
  'tool_output_token_limit=10000000',
];

/** `codex app-server`, with all of its own tools that can be switched off, off. No request of its is ever granted. */
export class CodexSession implements AsyncDisposable {
  readonly #program: Program<Line>;
  #lastId = 0;

  private constructor(program: Program<Line>) {
    this.#program = program;
  }

  static async start(place: Place, config: string[], signal: AbortSignal): Promise<CodexSession> {
    const options = [...CONFIG, ...config].flatMap((setting) => ['--config', setting]);
    return new CodexSession(await Program.start(['codex', 'app-server', ...options], { ...place, signal }));
  }

  /** Gives its version. */
  async greet(): Promise<string> {
    const { userAgent } = await this.call<{ userAgent: string }>('initialize', {
      clientInfo: { name: 'otterbot', version: VERSION },
      capabilities: { experimentalApi: true },
    });
    this.#program.send({ method: 'initialized' });
    const version = /\/(\S+)/.exec(userAgent)?.[1] ?? '';
    requireVersion('codex', version, OLDEST);
    return version;
  }

  /** Throws unless it is signed in to a plan. Gives the account's address. */
  async account(): Promise<string | undefined> {
    const { account } = await this.call<{ account?: { type: string; email: string | null } }>(
      'account/read',
      {},
    );
    if (account?.type === 'chatgpt') return account.email ?? undefined;
    throw refusal("`codex` is not signed in with ChatGPT. Run `codex login` on OtterBot's machine.");
  }

  async beginTurn({ model, tools = [], instructions, items }: Turn): Promise<void> {
    const { config } = await this.call<{ config: { mcp_servers?: object } }>('config/read', {});
    const servers = Object.keys(config.mcp_servers ?? {}).map((name) => [name, { enabled: false }]);
    const { thread, instructionSources } = await this.call<Started>('thread/start', {
      model,
      baseInstructions: instructions,
      config: { mcp_servers: Object.fromEntries(servers) },
      ephemeral: true,
      environments: [],
      experimentalRawEvents: true,
      sandbox: 'read-only',
      approvalPolicy: 'untrusted',
      approvalsReviewer: 'user',
      dynamicTools: tools.map(({ name, description = '', parameters }) => ({
        type: 'function',
        name,
        description,
        inputSchema: parameters,
      })),
    });
    // No setting keeps it from sending the `AGENTS.md` of its own home.
    if (instructionSources.length > 0) {
      throw refusal(
        `\`codex\` would show the bot your ${instructionSources.join(' and ')}, so OtterBot will not run it. Use chatgpt-plan, which draws on the same plan, or set CODEX_HOME to another folder for OtterBot and run \`codex login\` with that.`,
      );
    }
    await this.call('thread/inject_items', { threadId: thread.id, items });
    this.#program.send({
      id: ++this.#lastId,
      method: 'turn/start',
      params: { threadId: thread.id, input: [] },
    });
    // What comes before is the echo of the items.
    while ((await this.read()).method !== 'turn/started');
  }

  async call<Result>(method: string, params: object): Promise<Result> {
    const id = ++this.#lastId;
    this.#program.send({ id, method, params });
    for (;;) {
      const line = await this.read();
      if (line.id === id && !line.method) return line.result as Result;
    }
  }

  async read(): Promise<Line> {
    const line = await this.#program.read();
    if (line.error?.code === INTERNAL_ERROR) throw apiError(line.error.message, 503);
    if (line.error) throw refusal(`\`codex\` refused the request: ${line.error.message}`);
    return line;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#program[Symbol.asyncDispose]();
  }
}
