import type { Duplex } from 'node:stream';

export interface SandboxSpec {
  /** Unique within this home. The sandbox's own home is kept under it. */
  name: string;
  /** Debian packages to add to the image. */
  packages: string[];
  memoryMiB: number;
  /** What to give Node. */
  args: string[];
}

export interface StartOptions {
  signal: AbortSignal;
  /** For the owner, while something slow goes on. */
  onProgress(note: string): void;
  /** What the sandbox writes to its standard error. */
  onLog(text: string): void;
}

export interface RunningSandbox {
  /** Node's standard input and output. The sandbox ends when this does, so none outlives the server. */
  stream: Duplex;
  /** Ends all its processes, if it still has any, and resolves once it can be started again. */
  stop(): Promise<void>;
}

/** Starts, stops and removes sandboxes. Everything else is done over the stream. */
export interface Driver {
  name: string;
  /** For the owner: "Docker 27.1 at unix:///var/run/docker.sock". */
  summary: string;
  /** What all sandboxes share. */
  memoryBytes: number;
  start(spec: SandboxSpec, options: StartOptions): Promise<RunningSandbox>;
  /** Erases the homes of this OtterBot's stopped sandboxes, except those whose names pass the test. */
  removeHomes(keep: (name: string) => boolean): Promise<void>;
}
