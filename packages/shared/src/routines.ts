import { z } from 'zod';
import { Approval } from './approvals.ts';
import { type Endpoints, listOf, PageQuery, Timestamp } from './endpoint.ts';
import { MailFilter } from './mail.ts';
import { TimeZone } from './settings.ts';

export const ROUTINE_LIMITS = {
  promptChars: 100_000,
  webhookBytes: 256 * 1024,
  /** Deliveries that wait for one routine's run to end. */
  queued: 100,
  watchedChars: 900_000,
  /** The names under which one routine records numbers. */
  series: 50,
} as const;

const line = (max: number) => z.string().trim().min(1).max(max);
const Schedule = line(500).describe('Cron, or words such as "weekdays at 5pm"');
const Instant = z.union(
  [z.iso.datetime({ offset: true }), z.iso.datetime({ offset: true, precision: z.TimePrecision.Minute })],
  'use a time with its offset, such as 2027-03-04T09:30Z',
);
export const SeriesName = line(60);

const only = line(200).optional().describe('Compare only the lines that hold this text');
const Webhook = z.strictObject({ kind: z.literal('webhook') });
const WATCHES = [
  z.strictObject({ kind: z.literal('page'), url: line(4096), only }),
  z.strictObject({ kind: z.literal('file'), path: line(4096).describe('A folder ends in "/"'), only }),
  z.strictObject({ kind: z.literal('command'), command: line(10_000), only }),
] as const;
const NewMail = z.strictObject({
  kind: z.literal('mail'),
  account: line(320).optional().describe("Without it, all the agent's accounts"),
  ...MailFilter.shape,
});
const OTHERS = [z.strictObject({ kind: z.literal('schedule') }), ...WATCHES, NewMail] as const;

/** What starts a run. For a watch and for mail, the routine's schedule says when to look. */
export const Trigger = z.discriminatedUnion('kind', [...OTHERS, Webhook]);
export type Trigger = z.infer<typeof Trigger>;
export type Watch = z.infer<(typeof WATCHES)[number]>;

const TriggerInput = z.discriminatedUnion('kind', [
  ...OTHERS,
  Webhook.extend({
    secret: z.string().trim().min(16).max(200).optional().describe('Signs deliveries. It is never read back'),
  }),
]);

export const Alert = z
  .strictObject({ name: SeriesName, above: z.number().optional(), below: z.number().optional() })
  .refine(({ above, below }) => (above ?? below) !== undefined, 'give "above" or "below"');
export type Alert = z.infer<typeof Alert>;

const CatchUp = z.enum(['once', 'skip']).describe('After downtime: one run for all that was missed, or none');

export const RoutineChange = z
  .strictObject({
    name: line(80),
    prompt: line(ROUTINE_LIMITS.promptChars),
    template: z.string().min(1).max(64).describe('A plan template, in place of a prompt'),
    schedule: Schedule,
    timezone: TimeZone,
    trigger: TriggerInput,
    catchUp: CatchUp,
    alerts: z.array(Alert).max(ROUTINE_LIMITS.series),
    paused: z.boolean(),
  })
  .partial();
export type RoutineChange = z.infer<typeof RoutineChange>;

export const NewRoutine = RoutineChange.extend({ agentId: z.string() });
export type NewRoutine = z.infer<typeof NewRoutine>;

export const FiringStatus = z.enum([
  'queued',
  'running',
  'waiting',
  'succeeded',
  'quiet',
  'failed',
  'stopped',
  'missed',
]);
export type FiringStatus = z.infer<typeof FiringStatus>;

export const Routine = z.object({
  id: z.string(),
  agentId: z.string(),
  name: z.string(),
  prompt: z.string().optional(),
  template: z.string().optional(),
  schedule: z.string().optional(),
  timezone: z.string(),
  trigger: Trigger,
  catchUp: CatchUp,
  alerts: z.array(Alert),
  paused: z.boolean(),
  problem: z.string().optional().describe('Why it paused itself, or why its last check failed'),
  nextAt: Timestamp.optional(),
  lastStatus: FiringStatus.optional(),
  createdAt: Timestamp,
});
export type Routine = z.infer<typeof Routine>;

/** A card that a rehearsal would have raised. */
export const CapturedCall = Approval.pick({
  agentId: true,
  tool: true,
  title: true,
  fields: true,
  standing: true,
}).extend({
  callId: z.string(),
  allowed: z.boolean().describe('A real run would do this without asking'),
});
export type CapturedCall = z.infer<typeof CapturedCall>;

/** One line of a routine's history: a run, or due times that had none. */
export const Firing = z.object({
  id: z.string(),
  routineId: z.string(),
  cause: z.enum(['schedule', 'catch-up', 'owner', 'rehearsal', 'webhook', 'watch', 'mail']),
  status: FiringStatus,
  dueAt: Timestamp,
  lastDueAt: Timestamp.optional().describe('Where it stands for several misses or failed checks: the last'),
  count: z.number().optional().describe('How many it stands for. Left out where they were too many to count'),
  text: z.string().optional().describe('Its result, or why it failed, waits or was missed'),
  runId: z.string().optional(),
  conversationId: z.string().optional(),
  planId: z.string().optional(),
  tokens: z.number(),
  dollars: z.number().optional().describe("Left out if a model's price is not known"),
  captured: z.array(CapturedCall).optional(),
});
export type Firing = z.infer<typeof Firing>;

export const isUnderWay = ({ status }: Pick<Firing, 'status'>): boolean =>
  status === 'queued' || status === 'running' || status === 'waiting';

export const Series = z.object({
  name: z.string(),
  points: z.array(z.object({ at: Timestamp, value: z.number() })).describe('The latest 1,000, oldest first'),
});
export type Series = z.infer<typeof Series>;

export const Week = z.object({
  timezone: z.string(),
  days: z.array(
    z.object({
      startsAt: Timestamp,
      runs: z.array(
        z.object({
          routineId: z.string(),
          name: z.string(),
          at: Timestamp,
          repeats: z.boolean().describe('It stands for many runs on this day'),
        }),
      ),
    }),
  ),
  partial: z.boolean().describe('Only the 100 routines that are due first are shown'),
});
export type Week = z.infer<typeof Week>;

const one = '/api/routines/:id';

export const routineEndpoints = {
  listRoutines: {
    method: 'GET',
    path: '/api/routines',
    summary: 'List routines, newest first',
    query: PageQuery.extend({ agentId: z.string().optional() }),
    reply: listOf(Routine),
  },
  createRoutine: {
    method: 'POST',
    path: '/api/routines',
    summary: 'Create a routine',
    body: NewRoutine,
    reply: Routine,
    status: 201,
  },
  previewSchedule: {
    method: 'POST',
    path: '/api/routines/preview',
    summary: 'The next times of a schedule, or why it is refused',
    body: z.strictObject({
      schedule: Schedule,
      timezone: TimeZone.optional(),
      from: Instant.optional(),
      count: z.int().min(1).max(1000).default(5),
    }),
    reply: z.object({ times: z.array(Timestamp), timezone: z.string() }),
  },
  getWeek: { method: 'GET', path: '/api/routines/week', summary: 'The runs of the week ahead', reply: Week },
  getRoutine: { method: 'GET', path: one, summary: 'Read a routine', reply: Routine },
  updateRoutine: {
    method: 'PATCH',
    path: one,
    summary: 'Change, pause or resume a routine',
    body: RoutineChange,
    reply: Routine,
  },
  deleteRoutine: { method: 'DELETE', path: one, summary: 'Delete a routine, and stop its run' },
  runRoutine: {
    method: 'POST',
    path: `${one}/run`,
    summary: 'Run or rehearse a routine now. Answers 409 while it is running',
    body: z.strictObject({ rehearse: z.boolean().optional() }).default({}),
    reply: Firing,
    status: 202,
  },
  listFirings: {
    method: 'GET',
    path: `${one}/history`,
    summary: "A routine's runs and misses, newest first",
    query: PageQuery,
    reply: listOf(Firing),
  },
  getFiring: {
    method: 'GET',
    path: `${one}/history/:firingId`,
    summary: 'Read a line of the history',
    reply: Firing,
  },
  allowCaptured: {
    method: 'POST',
    path: `${one}/history/:firingId/allow`,
    summary: 'Store the standing rules that these calls of a rehearsal offer',
    body: z.strictObject({ callIds: z.array(z.string()).max(1000) }),
    reply: Firing,
  },
  listSeries: {
    method: 'GET',
    path: `${one}/numbers`,
    summary: 'The numbers that its runs recorded',
    reply: listOf(Series),
  },
  deliverWebhook: {
    method: 'POST',
    path: '/api/hooks/:id',
    summary:
      "Start a webhook's routine with any body. Its credential is a Standard Webhooks or GitHub signature",
    open: true,
    bodyLimit: ROUTINE_LIMITS.webhookBytes,
    reply: z.object({ firingId: z.string() }),
    status: 202,
  },
} as const satisfies Endpoints;
