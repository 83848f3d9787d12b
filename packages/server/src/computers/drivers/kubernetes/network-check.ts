import { createInterface } from 'node:readline';
import type { V1NetworkPolicy } from '@kubernetes/client-node';
import { Fault, toFault } from '../../../core/errors.ts';
import { oneLine } from '../../../core/text.ts';
import { untilAborted } from '../../../core/until-aborted.ts';
import type { StartOptions } from '../driver.ts';
import { Away } from './api.ts';
import { commandFor, DENY_ALL, labelsOf } from './manifests.ts';
import type { Job, Pods, PodsDeps } from './pods.ts';
import { judgePolicies } from './policies.ts';
import { CALLER, MAX_LAG_MS, TARGET } from './probes.ts';

type Watch = Pick<StartOptions, 'signal' | 'onProgress'>;

/** How the pods are cut off. `lagMs` is how long a new one could still connect. */
export type Fence = { by: 'runtime' | 'policy'; lagMs: number };

const ANSWER_MS = 60_000;

const refusal = (cause: string) =>
  new Fault(
    'unavailable',
    `No bot may run on this cluster, since it could reach the cluster's network. ${cause}`,
  );

/** Makes sure that a computer's pod has no way out but its stream. */
export class NetworkCheck {
  readonly #deps: PodsDeps;
  readonly #pods: Pods;
  readonly #watchers = new Set<Watch>();
  /** Set while a trial goes on. */
  #note?: string;
  #trial?: Promise<Fence>;

  constructor(deps: PodsDeps, pods: Pods) {
    this.#deps = deps;
    this.#pods = pods;
  }

  /** The policies are read every time. Whether they are enforced is tried until it has once been seen. */
  async pass(watch: Watch): Promise<Fence> {
    this.#trial ??= this.#try()
      .catch((error) => {
        this.#trial = undefined;
        throw error;
      })
      .finally(() => {
        this.#note = undefined;
      });
    if (this.#note) watch.onProgress(this.#note);
    this.#watchers.add(watch);
    const fence = await untilAborted(this.#trial, watch.signal).finally(() => this.#watchers.delete(watch));
    if (fence.by === 'runtime' || (await this.#hasPolicy())) return fence;
    this.#trial = undefined;
    return this.pass(watch);
  }

  /** Throws if another policy undoes it. */
  async #hasPolicy(): Promise<boolean> {
    const { api, homeId } = this.#deps;
    const policies = await api.list<V1NetworkPolicy>('networkpolicies');
    const { isDenied, openedBy } = judgePolicies(policies, labelsOf(homeId));
    if (openedBy.length > 0) {
      throw refusal(
        `The NetworkPolicy ${openedBy.join(', ')} in ${api.namespace} lets a computer's traffic out.`,
      );
    }
    return isDenied;
  }

  async #makePolicy(): Promise<void> {
    const made = await this.#deps.api.create('networkpolicies', DENY_ALL).catch((error) => {
      if (error instanceof Away) throw error;
      throw refusal(
        `Apply deploy/kubernetes/computers, which has the NetworkPolicy. ${toFault(error).message}`,
      );
    });
    if (!made) throw refusal(`The NetworkPolicy ${DENY_ALL.metadata?.name} no longer covers the computers.`);
  }

  async #try(): Promise<Fence> {
    this.#tell();
    await using target = await this.#ask('target', ['-e', TARGET], { isUnfenced: true });
    if (target.answer === 'false') return { by: 'runtime', lagMs: 0 };
    if (!(await this.#hasPolicy())) await this.#makePolicy();
    // On one node, so that a broken route between two is not taken for a policy.
    const { spec, status } = target.pod;
    if (!status?.podIP || !status.hostIP) throw new Away("The network check's pod has no address yet.");
    // A policy is free to leave a pod's own node open, so that is tried too.
    const node = new Set([status.hostIP, ...(status.hostIPs ?? []).map(({ ip }) => ip)]);
    const args = ['-e', CALLER, status.podIP, ...node];
    await using caller = await this.#ask('caller', args, { node: spec?.nodeName });
    if (!target.isUp()) throw new Away("The network check's pod was ended.");
    const [lag, reached] = caller.answer.split(' ');
    if (Number(lag) <= MAX_LAG_MS) return { by: 'policy', lagMs: Number(lag) };
    const flaw = reached === 'node' ? 'still lets a pod reach its own node' : 'does not enforce it';
    throw refusal(
      `The cluster accepts a NetworkPolicy and ${flaw}. Use a network plug-in that blocks this, such as Calico or Cilium, or name a runtime class that has no network in OTTERBOT_KUBERNETES_RUNTIME_CLASS.`,
    );
  }

  /** Runs a script in a pod like a computer's, and gives the first line that it prints. */
  async #ask(role: string, args: string[], more: Partial<Job>) {
    const name = `otterbot-${this.#deps.homeId}-check-${role}`;
    let log = '';
    const { pod, stream, stop } = await this.#pods.run(
      { name, memoryMiB: 128, command: commandFor(args), ...more },
      {
        signal: new AbortController().signal,
        onProgress: (note) => this.#tell(note),
        onLog: (text) => {
          log = oneLine(log + text, 400);
        },
      },
    );
    this.#tell();
    const lines = createInterface({ input: stream, signal: AbortSignal.timeout(ANSWER_MS) });
    const answer = await new Promise<string | undefined>((resolve) =>
      lines
        .once('line', resolve)
        .on('close', resolve)
        .on('error', () => resolve(undefined)),
    );
    if (answer) return { pod, answer, isUp: () => stream.readable, [Symbol.asyncDispose]: stop };
    await stop();
    throw new Fault('unavailable', `The network check's pod gave no answer. ${log}`.trim());
  }

  #tell(detail = ''): void {
    this.#note = `Checking that the cluster cuts a computer's network off. ${detail}`.trim();
    for (const { onProgress } of this.#watchers) onProgress(this.#note);
  }
}
