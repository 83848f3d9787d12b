import type { Agent, CardField, EffectKind, ToolDetails } from '@otterbot/shared';
import type { z } from 'zod';
import type { Holder } from '../leaks/marks.ts';
import type { Outlet } from '../leaks/outlet.ts';

/** On whose behalf a call is made. */
export interface ToolContext {
  agent: Agent;
  runId: string;
  conversationId: string;
  callId: string;
  /** The same for the calls that the model wrote together. */
  stepId?: string;
  /** The absolute path of this conversation's working folder. */
  folder: string;
  /** How many bytes of the result's text the model will be shown. */
  roomBytes: number;
  /** Aborts on Stop, on a time-out and at shutdown. A tool then ends its work and its processes at once. */
  signal: AbortSignal;
}

/** `image` is a PNG, which the gate stores for the card. */
export type EffectField = Omit<CardField, 'imageBlobId'> & { image?: Uint8Array };

/** What a call would do, frozen before it is done. Policy is a pure function of this. */
export interface Effect {
  /** A row of the policy. `internal` touches nothing outside the conversation; `question` always asks. */
  kind: EffectKind | 'internal' | 'question';
  /** What a standing rule pins: a path, an origin. */
  target: string;
  /** One line, for the card's title and the audit log: "Write summary.md". */
  summary: string;
  /** Exactly what will happen, in full. Called only if a card is raised. */
  fields?(): EffectField[] | Promise<EffectField[]>;
  /** JSON that a Commit is bound to besides the arguments and the target, such as the hash of a file. */
  boundTo?: unknown;
  /**
   * `boundTo` says all that will be done, and the arguments are only a way to it, as a control's number is.
   * A Commit that its own call could not use then covers, once, a later call of the run with the same effect.
   */
  outlivesArguments?: true;
  /** Its result may hold the owner's private data, named here for a card. Reading files or mail says so by itself. */
  reads?: string;
  /** Where it could take something that the model chose. The leak guard judges this. */
  sends?: Outlet;
  /** It sends something or changes a mailbox, so a rehearsal holds it back whichever row judges it. */
  outward?: true;
  /** Undoing the run takes it back, though most of its kind last. */
  undoable?: true;
  /** Whether doing it twice is harmless, so that it may run again after a crash. */
  repeatable: boolean;
}

export interface ToolResult {
  /** For the model, whole: the gate redacts it, stores it and shows as much as fits. */
  text: string;
  /** It ran and did not succeed: a non-zero exit, an HTTP error. */
  failed?: boolean;
  /** It may or may not have taken effect, so doing it again needs a card. */
  unsure?: true;
  images?: { name: string; mediaType: string; data: Buffer }[];
  /** It shows a page or a screen, so it may be dropped from the prompt once many later ones have come. */
  isView?: true;
  details?: ToolDetails;
  /** The address of the page or the search that `text` comes from. Its links can be followed without a card. */
  page?: string;
  /** As an effect's `reads`, for what shows only once it has run. */
  reads?: string;
  /** It repeats what these hold, and so takes on their marks. */
  tellsOf?: Holder[];
  /** What the owner typed, in which they may have named a site. */
  ownersWords?: string;
  /** The tool has handed the call to `DeferredCalls`, which will be given the real result. */
  deferred?: true;
  /** Ends the run as failed, with this text as the reason. */
  givesUp?: true;
}

export const DEFERRED: ToolResult = { text: '', deferred: true };

export interface PreparedCall {
  effect: Effect;
  execute(leave: Leave): Promise<ToolResult>;
}

/** What the gate tells a call that it lets through. */
export interface Leave {
  /** What the owner wrote on the card, if there was one. */
  reason?: string;
  /** Whether the leak guard lets it follow a redirect. */
  mayRedirect?(address: string): boolean;
}

/** A tool never asks for approval or writes to the audit log: the gate does. It fails by throwing a `Fault`. */
export interface Tool<Input = unknown> {
  name: string;
  /** Sent with every request, so every word costs. */
  description: string;
  input: z.ZodType<Input>;
  /**
   * False keeps it from the model until what it needs is set up: for this agent, or with none, for all. Given the
   * request that a run is part of, it may answer for that alone. Each change of answer costs the provider's cache.
   */
  available?(agent?: Agent, rootRunId?: string): boolean;
  /** Takes a call by a name that no tool has, such as an MCP tool's, by giving the arguments for itself. */
  standsIn?(agent: Agent, name: string, args: unknown): unknown;
  /** The calls of one step run in parallel, except that those in one lane keep their order. `a` spans `a:b`. */
  lane?(input: Input): string;
  /** Only reads. It runs again after a Commit, which holds only if the effect is still the same. */
  prepare(input: Input, context: ToolContext): PreparedCall | Promise<PreparedCall>;
}

export function defineTool<Input>(tool: Tool<Input>): Tool {
  return tool as Tool;
}
