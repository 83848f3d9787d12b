import {
  type CallToolResult,
  Client,
  type jsonSchemaValidator,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  SSEClientTransport,
  SseError,
  StreamableHTTPClientTransport,
  type Tool,
  type Transport,
} from '@modelcontextprotocol/client';
import { MCP_LIMITS, type McpConfig, type McpProgram, type McpService, VERSION } from '@otterbot/shared';
import { Fault, toFault } from '../core/errors.ts';
import { oneLine } from '../core/text.ts';
import { untilAborted } from '../core/until-aborted.ts';
import type { NetworkGate, Traveller } from '../network/gate.ts';
import { Declined, SignInNeeded, Silent } from './faults.ts';
import { gatedFetch } from './gated-fetch.ts';
import { type GrantKeeper, withBearer } from './oauth.ts';
import { ProgramTransport } from './program-transport.ts';

/** A call that reports progress may go on for this long. */
const LONGEST_CALL_MS = 3_600_000;

/** A server's schemas are not compiled: a pattern in one could stall OtterBot, and a result is only read as text. */
const UNCHECKED: jsonSchemaValidator = {
  getValidator: () => (data) => ({ valid: true, data: data as never, errorMessage: undefined }),
};

export interface SessionDeps {
  env: NodeJS.ProcessEnv;
  network: NetworkGate;
  agent: Traveller;
  grants: GrantKeeper;
  redact(text: string): string;
}

/** One connection to a server, and the only user of the SDK's client. Its faults read on from the server's name. */
export class Session {
  readonly #config: McpConfig;
  readonly #deps: SessionDeps;
  readonly #seconds: number;
  readonly #life = new AbortController();
  #client!: Client;
  #transport?: Transport;

  constructor(config: McpConfig, deps: SessionDeps) {
    this.#config = config;
    this.#deps = deps;
    this.#seconds = config.timeoutSeconds ?? MCP_LIMITS.timeoutSeconds;
  }

  open(): Promise<void> {
    const config = this.#config;
    const opening = 'url' in config ? this.#reach(config) : this.#start(config);
    return this.#watch(untilAborted(opening, AbortSignal.timeout(this.#seconds * 1000)));
  }

  async listTools(signal: AbortSignal): Promise<Tool[]> {
    if (!this.#client.getServerCapabilities()?.tools) return [];
    const options = { signal, timeout: this.#seconds * 1000, cacheMode: 'refresh' } as const;
    const { tools } = await this.#watch(this.#client.listTools(undefined, options));
    if (tools.length > MCP_LIMITS.tools) throw new Fault('too_large', `has over ${MCP_LIMITS.tools} tools.`);
    return tools;
  }

  call(name: string, args: Record<string, unknown>, signal: AbortSignal): Promise<CallToolResult> {
    const patience = { resetTimeoutOnProgress: true, maxTotalTimeout: LONGEST_CALL_MS, onprogress() {} };
    const options = { signal, timeout: this.#seconds * 1000, ...patience };
    return this.#watch(this.#client.callTool({ name, arguments: args }, options));
  }

  async close(): Promise<void> {
    const transport = this.#transport;
    if (transport instanceof StreamableHTTPClientTransport && !this.#life.signal.aborted)
      await untilAborted(transport.terminateSession(), AbortSignal.timeout(1000)).catch(() => {});
    this.#life.abort(new Fault('unavailable', 'was stopped.'));
    await this.#transport?.close();
  }

  /** The old handshake comes first, since some old servers exit at a request that they do not know. */
  async #start(program: McpProgram): Promise<void> {
    const transport = () => new ProgramTransport(program, this.#deps.env);
    await this.#connect(transport(), 'legacy').catch((error) => {
      if (!(error instanceof ProtocolError)) throw error;
      return this.#connect(transport(), 'auto');
    });
  }

  /** The newest protocol that it speaks, or else the HTTP+SSE of 2024. */
  async #reach(service: McpService): Promise<void> {
    const { network, agent, grants } = this.#deps;
    const onBreak = (error: unknown) =>
      this.#life.abort(error instanceof Fault ? error : new Fault('unavailable', 'broke off its answer.'));
    const fetch = gatedFetch(network, agent, service, { signal: this.#life.signal, onBreak });
    const options = withBearer(service.url, fetch, grants);
    const url = new URL(service.url);
    await this.#connect(new StreamableHTTPClientTransport(url, options), 'auto').catch((error) => {
      if (!(error instanceof SdkHttpError && [400, 404, 405].includes(error.status))) throw error;
      return this.#connect(new SSEClientTransport(url, options), 'legacy').catch(() => Promise.reject(error));
    });
  }

  async #connect(transport: Transport, mode: 'legacy' | 'auto'): Promise<void> {
    await this.#transport?.close();
    this.#life.signal.throwIfAborted();
    this.#transport = transport;
    this.#client = new Client(
      { name: 'OtterBot', version: VERSION },
      { versionNegotiation: { mode }, jsonSchemaValidator: UNCHECKED },
    );
    await this.#client.connect(transport, { timeout: this.#seconds * 1000 });
    const end = () => this.#life.abort(new Fault('unavailable', 'closed the connection.'));
    this.#client.onclose = end;
    // An HTTP+SSE session ends with its stream, though the SDK would open another.
    this.#client.onerror = (error) => error instanceof SseError && end();
  }

  async #watch<Value>(work: Promise<Value>): Promise<Value> {
    try {
      return await untilAborted(work, this.#life.signal);
    } catch (error) {
      throw this.#explain(this.#life.signal.reason ?? error);
    }
  }

  #explain(error: unknown): Fault {
    const { redact } = this.#deps;
    const lastWords = this.#transport instanceof ProgramTransport && this.#transport.lastWords(redact);
    if (lastWords) return new Fault('unavailable', lastWords);
    const { name, message, cause } = error as Error;
    if (error instanceof ProtocolError) return new Declined(redact(message));
    if (name === 'TimeoutError' || (error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout))
      return new Silent(this.#seconds);
    if (error instanceof SdkHttpError && error.status === 401) return new SignInNeeded();
    if (error instanceof SdkHttpError)
      return new Fault('unavailable', `answered HTTP ${error.status}. ${oneLine(redact(message), 300)}`);
    // The SDK wraps what the gate says.
    const fault = toFault(cause instanceof Fault ? cause : error);
    return /^[a-z]+ /.test(fault.message) && fault.code !== 'internal'
      ? fault
      : new Fault('unavailable', `failed: ${oneLine(redact(fault.message), 500)}`);
  }
}
