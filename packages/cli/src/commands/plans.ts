import { resolve } from 'node:path';
import { expandTilde } from '@otterbot/server/home';
import type { Client, Plan, PlanSummary } from '@otterbot/shared';
import { type Session, withServer } from '../connect.ts';
import { EXIT_CODES, followWork } from '../follow-work.ts';
import { readPlanFile } from '../plan-file.ts';
import { brief, report } from '../terminal.ts';

interface Options {
  json?: boolean;
}

const headline = ({ id, status, progress, goal }: PlanSummary) =>
  `${id}  ${status.padEnd(9)}  ${progress.done}/${progress.total}  ${brief(goal, 80)}`;

function describe(plan: Plan): string {
  const tasks = plan.tasks.map(
    ({ id, group, agentId, status, reason, result }) =>
      `${group + 1}. ${brief(id, 64)} (${agentId}): ${status}${(reason ?? result) ? ` - ${brief(reason ?? result ?? '', 200)}` : ''}`,
  );
  return [headline(plan), ...(plan.note ? [brief(plan.note, 300)] : []), `In ${plan.folder}`, ...tasks].join(
    '\n',
  );
}

async function follow(session: Session, { id, rootRunId }: Plan, options: Options): Promise<void> {
  const { client } = session;
  const plan = await followWork(session, {
    rootRunId,
    read: () => client.getPlan({ id }),
    stop: () => client.stopPlan({ id }),
  });
  report(options, plan, describe(plan));
  process.exitCode = EXIT_CODES[plan.status] ?? 1;
}

/** With no daemon to carry on, a change that sets the plan going is seen through here. */
export const change = (options: Options, act: (client: Client) => Promise<Plan>) =>
  withServer(async (session) => {
    const plan = await act(session.client);
    if (session.closeServer && plan.status === 'running') await follow(session, plan, options);
    else report(options, plan, describe(plan));
  });

export const show = (id: string, options: Options) =>
  withServer(async ({ client }) => {
    const plan = await client.getPlan({ id });
    report(options, plan, describe(plan));
  });

export const list = (options: Options) =>
  withServer(async ({ client }) => {
    const [plans, { items: templates }] = await Promise.all([
      client.listPlans({}),
      client.listPlanTemplates(),
    ]);
    const saved =
      templates.length > 0 ? [`Templates: ${templates.map(({ name }) => brief(name, 64)).join(', ')}`] : [];
    report(
      options,
      { ...plans, templates },
      [...plans.items.map(headline), ...saved].join('\n') || 'No plans yet.',
    );
  });

export async function run(
  source: string,
  options: Options & { template?: boolean; folder?: string },
): Promise<void> {
  const written = options.template ? undefined : await readPlanFile(source);
  await withServer(async (session) => {
    const { client } = session;
    const definition =
      written ?? (await client.listPlanTemplates()).items.find(({ name }) => name === source)?.definition;
    if (!definition) throw new Error(`There is no plan template "${source}".`);
    const folder = options.folder ? resolve(expandTilde(options.folder)) : definition.folder;
    await follow(session, await client.createPlan({ body: { ...definition, folder } }), options);
  });
}

export async function save(source: string, name: string, options: Options): Promise<void> {
  const body = /^plan_[a-z0-9]+$/.test(source) ? { planId: source } : await readPlanFile(source);
  await withServer(async ({ client }) =>
    report(options, await client.putPlanTemplate({ name, body }), `Saved as "${name}".`),
  );
}
