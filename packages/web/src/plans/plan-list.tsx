import type { PlanTemplate } from '@otterbot/shared';
import { ChartGantt, Copy, Play, Plus } from 'lucide-react';
import { Link, useLocation } from 'wouter';
import { useAction, usePages, useRead } from '../app/hooks.ts';
import { planPath } from '../app/paths.ts';
import { Header } from '../shell/header.tsx';
import { Button, buttonClass, IconButton } from '../ui/button.tsx';
import { RemoveButton } from '../ui/confirm.tsx';
import { plural } from '../ui/format.ts';
import { More, Page, Row, Rows, Section } from '../ui/layout.tsx';
import { Empty, Loaded } from '../ui/status.tsx';
import { PlanRow } from './plan-row.tsx';
import { sketchOf, useNewPlan } from './sketch.ts';

function TemplateRow({ name, definition }: PlanTemplate) {
  const [, navigate] = useLocation();
  const [, setNewPlan] = useNewPlan();
  const start = useAction(async (client) =>
    navigate(planPath((await client.startPlanTemplate({ name })).id)),
  );
  const size = plural(definition.groups.flatMap(({ tasks }) => tasks).length, 'task');
  function copy() {
    setNewPlan({ ...definition, tasks: sketchOf(definition.groups) });
    navigate('/plans/new');
  }
  return (
    <Row title={name} detail={<span className="line-clamp-2">{`${size} · ${definition.goal}`}</span>}>
      <Button icon={Play} busy={start.isPending} onClick={() => start.mutate()}>
        Start
      </Button>
      <IconButton label={`Write a new plan from ${name}`} icon={Copy} onClick={copy} />
      <RemoveButton verb="Delete" what={name} act={(client) => client.deletePlanTemplate({ name })}>
        The template will be gone for good. Plans made from it stay.
      </RemoveButton>
    </Row>
  );
}

export default function PlanList() {
  const plans = usePages('listPlans', { query: { limit: 15 } });
  const templates = useRead('listPlanTemplates');
  const add = (
    <Link href="/plans/new" className={buttonClass('primary')}>
      <Plus /> New plan
    </Link>
  );
  if (plans.data?.length === 0 && templates.data?.items.length === 0) {
    return (
      <>
        <Header title="Plans" />
        <Page>
          <Empty icon={ChartGantt} title="No plans yet" action={add}>
            A plan shares a large job among your bots, side by side where it can. Give a bot such a job and it
            makes one, or write your own.
          </Empty>
        </Page>
      </>
    );
  }
  return (
    <>
      <Header title="Plans">{add}</Header>
      <Page>
        <Section title="Latest">
          <Loaded read={plans}>
            {(items) => (
              <Rows empty="No plans yet.">
                {items.map((plan) => (
                  <PlanRow key={plan.id} plan={plan} />
                ))}
              </Rows>
            )}
          </Loaded>
          <More pages={plans} />
        </Section>
        <Section title="Templates">
          <Loaded read={templates}>
            {({ items }) => (
              <Rows empty="Save a plan as a template, from its menu, to run it again.">
                {items.map((template) => (
                  <TemplateRow key={template.name} {...template} />
                ))}
              </Rows>
            )}
          </Loaded>
        </Section>
      </Page>
    </>
  );
}
