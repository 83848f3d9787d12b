import { type Agent, EFFECTS, type EffectKind } from '@otterbot/shared';

/**
 * The row that judges work on the workbench, which also `touches` the working folder.
 * A row for files that refuses is kept by the mirror, so that other work can go on.
 */
export function workbenchKind({ policy }: Agent, touches: EffectKind[], otherwise: EffectKind = 'computer') {
  const verdictOf = (kind: EffectKind) => policy[kind] ?? EFFECTS[kind].byDefault;
  if (verdictOf('computer') !== 'allow') return 'computer';
  return touches.find((kind) => verdictOf(kind) === 'ask') ?? otherwise;
}
