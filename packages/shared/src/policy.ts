import { z } from 'zod';
import { EFFECTS } from './effects.ts';

export const Verdict = z.enum(['allow', 'ask', 'refuse']);
export type Verdict = z.infer<typeof Verdict>;

export type EffectKind = keyof typeof EFFECTS;
export const EffectKind = z.enum(Object.keys(EFFECTS) as [EffectKind, ...EffectKind[]]);

export const alwaysAsks = (kind: EffectKind) => 'alwaysAsks' in EFFECTS[kind];

export const Policy = z.partialRecord(EffectKind, Verdict);
export type Policy = z.infer<typeof Policy>;
