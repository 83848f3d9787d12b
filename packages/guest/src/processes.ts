// All of this reads /proc without starting a program, so it works when no process can be started.
import { existsSync, readdirSync, readFileSync } from 'node:fs';

const TICKS_PER_SECOND = 100;
const MAX_ROUNDS = 100;

const allProcesses = () => readdirSync('/proc').map(Number).filter(Number.isInteger);

function read(path: string): string {
  try {
    return readFileSync(path, 'latin1');
  } catch {
    // The process has ended.
    return '';
  }
}

const numberIn = (text: string, pattern: RegExp) => Number(pattern.exec(text)?.[1] ?? 0);

/**
 * A command's processes. Its mark is its resident set limit, in KiB: Linux ignores that limit, and it is
 * inherited even by a process that leaves its group, its parent and its environment.
 */
export function markedWith(mark: number): number[] {
  const pattern = new RegExp(`^Max resident set +${mark * 1024} `, 'm');
  return allProcesses().filter((pid) => pattern.test(read(`/proc/${pid}/limits`)));
}

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch {
    // It has ended.
  }
}

/** All are frozen before any is killed, so that none can replace another or go on to its next line. */
export function killMarked(mark: number, group: number): void {
  const frozen = new Set<number>();
  signal(-group, 'SIGSTOP');
  for (let round = 0, count = -1; count < frozen.size && round < MAX_ROUNDS; round++) {
    count = frozen.size;
    for (const pid of markedWith(mark)) {
      signal(pid, 'SIGSTOP');
      frozen.add(pid);
    }
  }
  for (const pid of [-group, ...frozen]) signal(pid, 'SIGKILL');
}

/** Reads how often the sandbox has met its limits, under either version of cgroups. */
export function limitCounter() {
  const firstOf = (...names: string[]) => names.map((name) => `/sys/fs/cgroup/${name}`).find(existsSync);
  const memory = firstOf('memory.events', 'memory/memory.oom_control');
  const processes = firstOf('pids.events', 'pids/pids.events');
  return () => ({
    memory: memory ? numberIn(read(memory), /^oom_kill (\d+)/m) : 0,
    processes: processes ? numberIn(read(processes), /^max (\d+)/m) : 0,
  });
}

export function usage() {
  const total = { memoryBytes: 0, cpuSeconds: 0, processes: 0 };
  for (const pid of allProcesses()) {
    // After the name come the state, ten other fields, and four of CPU time: its own and its ended children's.
    const ticks = read(`/proc/${pid}/stat`)
      .replace(/^.*\) /s, '')
      .split(' ')
      .slice(11, 15);
    total.cpuSeconds += ticks.reduce((sum, each) => sum + Number(each), 0) / TICKS_PER_SECOND;
    total.memoryBytes += numberIn(read(`/proc/${pid}/smaps_rollup`), /^Pss: +(\d+)/m) * 1024;
    total.processes++;
  }
  return total;
}
