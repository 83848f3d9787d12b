import { type Agent, EFFECTS, type EffectKind, Verdict } from '@otterbot/shared';

/** A call that does two things, such as reading a file and sending it, is judged as the stricter one. */
export function stricter({ policy }: Agent, main: EffectKind, other: EffectKind | false): EffectKind {
  const rank = (kind: EffectKind) => Verdict.options.indexOf(policy[kind] ?? EFFECTS[kind].byDefault);
  return other && rank(other) > rank(main) ? other : main;
}
