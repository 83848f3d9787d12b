import type { Spot } from '@otterbot/guest/browser/contract';
import { z } from 'zod';
import { Fault } from '../core/errors.ts';

const MAX_TEXT_CHARS = 100_000;

const index = z.int();
const coordinate = z.number().optional();
// A limit in a refinement costs no tokens in the schema.
const text = z
  .string()
  .refine((value) => value.length <= MAX_TEXT_CHARS, `at most ${MAX_TEXT_CHARS} characters`);
const effect = z.enum(['pay', 'send', 'publish', 'delete']).optional();
const place = { index: index.optional(), x: coordinate, y: coordinate };
const destination = { to: index.optional(), toX: coordinate, toY: coordinate };

export const OpenInput = z.object({ url: text });
export const LookInput = z.object({
  find: text.optional(),
  scroll: z.enum(['down', 'up', 'top', 'bottom', 'left', 'right']).optional(),
  index: index.optional(),
  all: z.boolean().optional(),
  waitFor: text.optional(),
  screenshot: z.boolean().optional(),
});
export const ClickInput = z.object({ ...place, effect });
export const TypeInput = z.object({ index, text, submit: z.boolean().optional(), effect });
export const SelectInput = z.object({ index, option: text });
export const ActInput = z.object({
  action: z.enum(['key', 'hover', 'drag', 'double_click', 'right_click', 'upload', 'back', 'close_tab']),
  ...{ ...place, ...destination, value: text.optional(), effect },
});
export const DesktopInput = z.object({
  action: z.enum(['look', 'click', 'double_click', 'right_click', 'type', 'key', 'scroll', 'drag']),
  ...{ ...place, ...destination, value: text.optional() },
});

export type LookInput = z.infer<typeof LookInput>;
export type ClickInput = z.infer<typeof ClickInput>;
export type TypeInput = z.infer<typeof TypeInput>;
export type SelectInput = z.infer<typeof SelectInput>;
export type ActInput = z.infer<typeof ActInput>;
export type DesktopInput = z.infer<typeof DesktopInput>;

type Place = Pick<ClickInput, 'index' | 'x' | 'y'>;

export const spotIfAny = ({ index, x, y }: Place): Spot | undefined =>
  index ?? (x === undefined || y === undefined ? undefined : { x, y });

export function spotOf(place: Place, names = 'index, or x and y'): Spot {
  const spot = spotIfAny(place);
  if (spot === undefined) throw new Fault('invalid', `Give ${names}.`);
  return spot;
}
