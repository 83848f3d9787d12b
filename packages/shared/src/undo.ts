import { z } from 'zod';
import { type Endpoints, Timestamp } from './endpoint.ts';
import { EffectKind } from './policy.ts';
import { Run, RunStatus } from './runs.ts';

export const UNDO_LIMITS = {
  days: 30,
  /** Of the files that one agent's runs replaced, unless `OTTERBOT_UNDO_MIB` says otherwise. */
  historyMiB: 2048,
  /** The most changes that one reply lists. All are counted, and all are undone. */
  listed: 1000,
  diffChars: 20_000,
  /** Past this much in one reply, the changes come without their diffs. */
  allDiffChars: 2_000_000,
} as const;

/** In the order in which changes are listed. */
export const UndoState = z
  .enum(['blocked', 'edited', 'ready', 'undone'])
  .describe('`edited` has changed since the run, and `blocked` cannot be put back');
export type UndoState = z.infer<typeof UndoState>;

export const UndoChange = z.object({
  id: z.string().describe('Names it as it now stands, so a further edit gives it another'),
  kind: z.enum(['file', 'memory', 'skill']),
  name: z.string(),
  action: z.enum(['restore', 'remove']),
  state: UndoState,
  problem: z.string().optional(),
  diff: z.string().optional().describe('From what is there now to what undoing leaves'),
});
export type UndoChange = z.infer<typeof UndoChange>;

export const LastingEffect = z.object({
  kind: EffectKind,
  summary: z.string(),
  outcome: z.string().describe("The call's: `ok`, `error`, `stopped` or `unknown`"),
});
export type LastingEffect = z.infer<typeof LastingEffect>;

export const UndoReport = z.object({
  changes: z.array(UndoChange),
  counts: z.record(UndoState, z.number()),
  lasting: z.array(LastingEffect).describe('What cannot be undone'),
  lastingCount: z.number(),
  keptUntil: Timestamp.optional(),
});
export type UndoReport = z.infer<typeof UndoReport>;

const query = z.object({
  limit: z.coerce.number<number>().int().min(1).max(UNDO_LIMITS.listed).default(100),
});
const body = z
  .strictObject({
    overwrite: z
      .array(z.string().max(100))
      .max(UNDO_LIMITS.listed)
      .default([])
      .describe('The ids of `edited` changes to undo as well, losing the later edits'),
  })
  .prefault({});

export const undoEndpoints = {
  previewRunUndo: {
    method: 'GET',
    path: '/api/runs/:id/undo',
    summary: 'Show what undoing a run would do, and what it cannot',
    query,
    reply: UndoReport,
  },
  undoRun: {
    method: 'POST',
    path: '/api/runs/:id/undo',
    summary:
      'Put back the files, memories and skills that a run changed, with all that grew from it. Later edits stay',
    body,
    reply: Run.extend({ undo: UndoReport }),
  },
  previewPlanUndo: {
    method: 'GET',
    path: '/api/plans/:id/undo',
    summary: 'Show what undoing a plan would do, and what it cannot',
    query,
    reply: UndoReport,
  },
  undoPlan: {
    method: 'POST',
    path: '/api/plans/:id/undo',
    summary: "Put back the files, memories and skills that a plan's tasks changed. Later edits stay",
    body,
    reply: z.object({ id: z.string(), status: RunStatus, undo: UndoReport }),
  },
} as const satisfies Endpoints;

const NOUNS = { file: '', memory: 'the memory ', skill: 'the skill ' };

/** Such as "Remove the skill invoices". */
export function describeChange({ kind, name, action, state }: UndoChange): string {
  const verbs = state === 'undone' ? ['Removed', 'Restored'] : ['Remove', 'Restore'];
  return `${verbs[action === 'remove' ? 0 : 1]} ${NOUNS[kind]}${name}`;
}
