// What the server asks of the browser, and what it is told.
import type { Point } from '../picture/marks.ts';

/** A control's number, or a position in the last screenshot. */
export type Spot = number | Point;

export interface Look {
  find?: string;
  scroll?: 'down' | 'up' | 'top' | 'bottom' | 'left' | 'right';
  /** The control whose surroundings scroll, if not the page. */
  index?: number;
  all?: boolean;
  waitFor?: string;
}

export interface Secrets {
  /** The only origin that may be given them. */
  origin: string;
  /** Each value, and the handle that is shown in its place. */
  values: { value: string; handle: string }[];
}

export type Action =
  | { type: 'open'; url: string }
  | { type: 'back' | 'close' }
  | ({ type: 'look' } & Look)
  | { type: 'click'; index: number; at?: Point; button?: 'right'; count?: 2 }
  | { type: 'hover'; index: number; at?: Point }
  | { type: 'drag'; index: number; at?: Point; to: Spot }
  | { type: 'type'; index: number; text: string; submit?: boolean; secrets?: Secrets }
  | { type: 'select'; index: number; option: string }
  | { type: 'key'; index: number; key: string }
  | { type: 'upload'; index: number; path: string };

export interface Labels {
  role: string;
  name: string;
  /** What else it is called: its tooltip, its accessible name, its icon. */
  aliases: string[];
}

export interface FormField {
  label: string;
  type: string;
  /** Its `name`, `id` and `autocomplete`. */
  hints: string;
  value: string;
}

/** A control as it really is, from which the server judges what using it would do. */
export interface Facts extends Labels {
  /** Of the control's own frame. */
  origin: string;
  /** The path and query of a link that does nothing but lead there. */
  href?: string;
  /** The whole address of the link that it is, or is part of. */
  link?: string;
  /** The button that Enter in this field stands for. */
  enter?: Labels;
  /** Whether it submits its form, or is a field of one. */
  submits: boolean;
  form?: { method: string; action: string; isSearch: boolean };
  fields: FormField[];
  /** The text of its row, form or dialog. */
  near: string;
  /** The lines that name a sum of money: the nearest, and the page's totals. */
  amounts: string[];
}

export interface Inspection {
  index: number;
  facts: Facts;
  /** For the answer to a page's dialog: the control that opened it, if that passed the gate. */
  opener?: Facts;
}

export interface Outcome {
  text: string;
  failed?: boolean;
  url: string;
  downloads?: { name: string; bytes: Uint8Array }[];
}

export interface Picture {
  data: Uint8Array;
  mediaType: 'image/png' | 'image/jpeg';
  /** The text in sight, so that the server can tell whether the picture shows a secret. */
  text: string;
}
