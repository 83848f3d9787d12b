import {
  type Agent,
  alwaysAsks,
  EFFECTS,
  EffectKind,
  type Policy,
  type StandingRule,
  Verdict,
} from '@otterbot/shared';
import type { Effect } from './tool.ts';

type Pin = Pick<StandingRule, 'effect' | 'target'>;

export interface History {
  /** An earlier call with this kind and target may or may not have taken effect. */
  inDoubt: boolean;
  hasRule(pin: Pin): boolean;
}

/** What "Always allow" would pin for this effect, if it can be offered. */
export function pinOf({ kind, target }: Effect): Pin | undefined {
  return kind !== 'internal' && kind !== 'question' && EFFECTS[kind].standing
    ? { effect: kind, target }
    : undefined;
}

export function judge(effect: Effect, policy: Policy, history: History): Verdict {
  if (effect.kind === 'internal') return 'allow';
  if (effect.kind === 'question') return 'ask';
  const verdict = policy[effect.kind] ?? EFFECTS[effect.kind].byDefault;
  if (verdict === 'refuse') return 'refuse';
  if (history.inDoubt || alwaysAsks(effect.kind)) return 'ask';
  if (verdict === 'allow') return 'allow';
  const pin = pinOf(effect);
  return pin && history.hasRule(pin) ? 'allow' : 'ask';
}

/** What a call that could leak is judged as, besides its own row. */
export const judgeLeak = (policy: Policy): Verdict => policy.leak ?? EFFECTS.leak.byDefault;

const rank = (policy: Policy, kind: EffectKind) =>
  Verdict.options.indexOf(policy[kind] ?? EFFECTS[kind].byDefault);

/** A call that does two things, such as reading a file and sending it, is judged as the stricter one. */
export function stricter({ policy }: Agent, main: EffectKind, other: EffectKind | false): EffectKind {
  return other && rank(policy, other) > rank(policy, main) ? other : main;
}

/** Work that is handed on cannot do what the owner has taken from whoever asked: each row that they tightened. */
export function heldTo(own: Policy, asker: Policy): Policy {
  const tightened = EffectKind.options.filter(
    (kind) => rank(asker, kind) > Math.max(rank({}, kind), rank(own, kind)),
  );
  return { ...own, ...Object.fromEntries(tightened.map((kind) => [kind, asker[kind]])) };
}
