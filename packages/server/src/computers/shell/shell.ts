import { addAbortListener } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import type { Ending } from '@otterbot/guest/shell';
import type { Logger } from 'pino';
import { z } from 'zod';
import { Fault, toFault } from '../../core/errors.ts';
import type { Events } from '../../core/events.ts';
import { BoundedOutput } from '../../host/bounded-output.ts';
import type { RunStore } from '../../inbox/run-store.ts';
import type { SecretsStore } from '../../secrets/secrets-store.ts';
import type { ToolContext, ToolResult } from '../../tools/tool.ts';
import type { Computers } from '../computers.ts';
import type { Guest } from '../guest.ts';
import { Mirrors, type MirrorsDeps } from './mirrors.ts';
import { report } from './report.ts';

export interface ShellDeps extends MirrorsDeps {
  computers: Computers;
  events: Events;
  runs: RunStore;
  secrets: SecretsStore;
  log: Pick<Logger, 'warn'>;
}

export interface Command {
  command: string;
  timeoutSeconds: number;
  /** What its Commit covers. */
  sites: string[];
}

const ShellEvent = z.union([
  z.object({ output: z.instanceof(Uint8Array) }),
  z.object({
    exitCode: z.int(),
    hasChanges: z.boolean(),
    limit: z.enum(['time', 'output', 'memory', 'processes']).optional(),
    job: z.object({ pids: z.array(z.int()).max(10), log: z.string().max(100) }).optional(),
  }),
]);

const CUT_OFF =
  "Outcome unknown: the command was cut off, and may or may not have taken effect. Check. Running it again needs the owner's approval.";
const KEPT_BYTES = 2 ** 20;
const LIVE = { everyMs: 250, repeatTicks: 12, chars: 2000 };
/** How long past a command's time-out, and how long after Stop, a guest has to answer. */
const GRACE_MS = { timeout: 10_000, stop: 3000 };

/** Runs commands on the workbench, in the mirror of the working folder. */
export class Shell {
  readonly mirrors: Mirrors;
  readonly #deps: ShellDeps;
  /** The ways to end each command that has a process left, with its run and the root of that. */
  readonly #running = new Map<AbortController, string[]>();

  constructor(deps: ShellDeps) {
    this.#deps = deps;
    this.mirrors = new Mirrors(deps);
    deps.events.subscribe((event) => {
      if (event.type !== 'run' || event.run.status !== 'stopped') return;
      for (const [end, runIds] of this.#running) if (runIds.includes(event.run.id)) end.abort();
    });
  }

  run(command: Command, context: ToolContext): Promise<ToolResult> {
    const { computers } = this.#deps;
    return computers.use(context, 'workbench', async (guest, signal) => {
      const sync = this.mirrors.sync(guest, { ...context, signal });
      await sync.copyIn();
      const outcome = await this.#execute(guest, sync.name, command, { ...context, signal });
      if (outcome instanceof Fault) return { text: `${outcome.message} ${CUT_OFF}`, unsure: true };
      try {
        if (outcome.ending.hasChanges) await sync.copyBack();
      } catch (error) {
        signal.throwIfAborted();
        sync.copied.notes.unshift(`Its changes to files could not be copied back. ${toFault(error).message}`);
      }
      return report({ ...outcome, copied: sync.copied, timeoutSeconds: command.timeoutSeconds });
    });
  }

  /** Gives a fault if the computer stopped under the command. */
  async #execute(
    guest: Guest,
    folder: string,
    { command, timeoutSeconds, sites }: Command,
    context: ToolContext,
  ) {
    const { traffic, sandboxes } = this.#deps.computers.machine(context.agent.id);
    const refusals = new Set<string>();
    const onRefused = (message: string) => void (refusals.size < 100 && refusals.add(message));
    const end = new AbortController();
    // These last as long as any process of the command does.
    using held = new DisposableStack();
    held.use(traffic.admit({ policy: context.agent.policy, sites, onRefused }));
    held.adopt(
      // A watch's command belongs to no run.
      this.#running.set(end, [
        context.runId,
        this.#deps.runs.find(context.runId)?.rootRunId ?? context.runId,
      ]),
      (running) => running.delete(end),
    );

    const timeoutMs = Math.ceil(timeoutSeconds * 1000);
    const frozen = new Fault(
      'unavailable',
      'The computer stopped answering, so it was shut down. Its files are intact.',
    );
    using _backstop = setTimeout(() => end.abort(frozen), timeoutMs + GRACE_MS.timeout);
    using _stop = addAbortListener(context.signal, () => end.abort(context.signal.reason));
    const events = guest.follow('shell.run', { command, folder, timeoutMs }, ShellEvent, end.signal);
    try {
      const { ending, output } = await this.#gather(events, context);
      if (ending.job) held.use(sandboxes.workbench.linger());
      void this.#seeOut(
        events,
        held.move(),
        ending.job && { guest, context: { ...context, signal: end.signal } },
      );
      return { ending, output, refusals: [...refusals] };
    } catch (error) {
      if (guest.closed.aborted && !end.signal.aborted) return toFault(error);
      // Calls are served in order, so an answer to this one means that the command has been killed.
      const answers = () =>
        guest.call('ping', undefined, z.literal(true), AbortSignal.timeout(GRACE_MS.stop));
      if (error === frozen || !(await answers().catch(() => false))) await sandboxes.workbench.sleep();
      throw error;
    }
  }

  async #gather(events: AsyncGenerator<z.infer<typeof ShellEvent>, void>, { agent, callId }: ToolContext) {
    const kept = new BoundedOutput(KEPT_BYTES);
    let quietTicks: number | undefined;
    using _live = setInterval(() => {
      // What has not changed is repeated now and then, for whoever has just opened the chat.
      if (quietTicks === undefined || quietTicks++ % LIVE.repeatTicks !== 0) return;
      const text = stripVTControlCharacters(kept.text().slice(-20 * LIVE.chars));
      const output = this.#deps.secrets.redact(text, agent.id).slice(-LIVE.chars);
      this.#deps.events.emit({ type: 'command', agentId: agent.id, callId, output });
    }, LIVE.everyMs);
    for (let next = await events.next(); !next.done; next = await events.next()) {
      if (!('output' in next.value)) return { ending: next.value satisfies Ending, output: kept.text() };
      kept.add(Buffer.from(next.value.output));
      quietTicks = 0;
    }
    throw new Fault('unavailable', 'The computer did not say how the command ended.');
  }

  /** Waits for a command's last process. What a job wrote is copied back when it ends. */
  async #seeOut(events: AsyncGenerator, held: Disposable, job?: { guest: Guest; context: ToolContext }) {
    using _held = held;
    try {
      await events.next();
      await events.return(undefined);
      if (!job) return;
      const sync = this.mirrors.sync(job.guest, job.context);
      await sync.copyBack(true).finally(sync.tellLater);
    } catch (error) {
      if (job && !job.context.signal.aborted && !job.guest.closed.aborted) {
        this.#deps.log.warn({ err: error }, "a job's files were not copied back");
      }
    }
  }
}
