// What the script in `page/` offers. It runs in an isolated world of each frame, out of the page's reach.
import type { Mark, Point } from '../picture/marks.ts';
import type { Facts, Look, Secrets } from './contract.ts';

export interface Line {
  text: string;
  /** From the top of the viewport. */
  y: number;
  /** It stays in sight whatever the scrolling. */
  pinned?: boolean;
  /** The number of a frame, whose lines belong here. */
  frame?: number;
}

export interface Survey {
  /** The first number that is free. */
  next: number;
  /** The heights to read between, or none for the whole page. */
  band?: { top: number; bottom: number };
  /** Keeps only the lines around this text. */
  find?: string;
}

export interface Surveyed {
  next: number;
  lines: Line[];
  title: string;
  height: number;
  /** How far the content reaches, read or not. */
  extent: { top: number; bottom: number };
  isCovered: boolean;
  matches: number;
  /** There are elements that may hide a closed shadow root: see `suspects`. */
  hasSuspects: boolean;
}

/** Why a control cannot be used, in words for the model. */
export interface Refusal {
  refusal: string;
}

export interface PageApi {
  survey(request: Survey): Surveyed;
  suspects(): unknown;
  /** Takes nodes from the browser: first those that listen for the pointer, then closed shadow roots. */
  learn(listeners: number, ...nodes: unknown[]): void;
  element(index: number): unknown;
  /** Numbers the control at a point, or the one with the focus. For a frame, gives the point inside it. */
  identify(next: number, at?: Point): { next: number; index: number; inFrame?: Point } | Refusal;
  facts(index: number): Facts | Refusal;
  amountsAround(frame: number): string[] | Refusal;
  remember(secrets: Secrets['values']): void;
  /** Finds a point at which the control itself would be hit, and stops a press that lands anywhere else. */
  aim(index: number, at?: Point): Promise<(Point & { scrolled: boolean }) | Refusal>;
  /** Carries a point in a child frame into this one. */
  aimThrough(frame: number, point: Point): Point | Refusal;
  /** Ends the aim. False if the press was stopped. */
  release(): boolean;
  focus(index: number): Refusal | undefined;
  /** Makes a field ready for its new text. `keys` is for a field that takes one character and moves on. */
  startTyping(index: number, text: string): { by: 'text' | 'keys' | 'done' } | Refusal;
  typeSecret(index: number, text: string, secrets: Secrets): Promise<Refusal | undefined>;
  select(index: number, option: string): Refusal | undefined;
  /** False if nothing here can scroll that way. */
  scroll(way: NonNullable<Look['scroll']>, down: number, index?: number): boolean | Refusal;
  /** Starts to count the timers that the page sets. */
  watch(): void;
  /** Resolves once those have fired and nothing is sliding into place, or after this long. It also ends the aim. */
  quiet(maxMs: number): Promise<Refusal | undefined>;
  painted(): Promise<void>;
  reveal(index: number): Refusal | undefined;
  /** What a screenshot would show: the controls, the frames, the secrets and the text. */
  sights(): { controls: Mark[]; frames: Mark[]; secrets: Mark[]; text: string };
}
