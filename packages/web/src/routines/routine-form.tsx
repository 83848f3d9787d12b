import type { AgentSummary, Routine, RoutineChange } from '@otterbot/shared';
import { Users } from 'lucide-react';
import { useState } from 'react';
import { Link, useLocation, useParams } from 'wouter';
import { useAction, useRead } from '../app/hooks.ts';
import { BotSelect } from '../roster/bot-select.tsx';
import { Header } from '../shell/header.tsx';
import { Button, buttonClass } from '../ui/button.tsx';
import { Field, Form, Input, Select, Textarea } from '../ui/form.tsx';
import { Page } from '../ui/layout.tsx';
import { Empty, Loaded, Problem } from '../ui/status.tsx';
import { AlertFields, toAlert, toDraft } from './alert-fields.tsx';
import { ScheduleFields } from './schedule-fields.tsx';
import { type TriggerDraft, TriggerFields } from './trigger-fields.tsx';
import { routinePath } from './words.ts';

const USUAL_CHECKS = 'every 15 minutes';

function RoutineForm({ stored, bots, zone }: { stored?: Routine; bots: AgentSummary[]; zone: string }) {
  const [, navigate] = useLocation();
  const [draft, setDraft] = useState({
    ...{
      agentId: bots[0]?.id ?? '',
      name: '',
      prompt: '',
      template: '',
      schedule: '',
      timezone: zone,
      catchUp: 'once',
    },
    ...stored,
    trigger: (stored?.trigger ?? { kind: 'schedule' }) as TriggerDraft,
    alerts: stored?.alerts.map(toDraft) ?? [],
  });
  const saved = useRead('listPlanTemplates').data?.items.map(({ name }) => name) ?? [];
  const templates = [...new Set([...saved, stored?.template ?? []].flat())];
  const change = (part: Partial<typeof draft>) => setDraft({ ...draft, ...part });
  const { agentId, name, prompt, template, schedule, timezone, catchUp, trigger, alerts } = draft;
  const save = useAction(
    async (client) => {
      const body = {
        ...({ timezone, catchUp, trigger } as RoutineChange),
        ...(template ? { template } : { prompt }),
        name: name.trim() || undefined,
        schedule: trigger.kind === 'webhook' ? undefined : schedule,
        alerts: alerts.map(toAlert),
      };
      const { id } = await (stored
        ? client.updateRoutine({ id: stored.id, body })
        : client.createRoutine({ body: { ...body, agentId } }));
      navigate(routinePath(id));
    },
    { inline: true },
  );
  const setTrigger = (next: TriggerDraft) =>
    change({ trigger: next, schedule: schedule || (next.kind === 'schedule' ? '' : USUAL_CHECKS) });

  return (
    <Form className="gap-5" onSubmit={() => save.mutate()}>
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label="Bot">
          <BotSelect
            disabled={Boolean(stored)}
            value={agentId}
            onChange={(chosen) => change({ agentId: chosen })}
          />
        </Field>
        <Field label="Name">
          <Input
            placeholder="Optional"
            maxLength={80}
            value={name}
            onChange={(event) => change({ name: event.target.value })}
          />
        </Field>
      </div>
      {templates.length > 0 && (
        <Field label="Work">
          <Select value={template} onChange={(event) => change({ template: event.target.value })}>
            <option value="">A prompt</option>
            {templates.map((each) => (
              <option key={each} value={each}>
                The plan “{each}”
              </option>
            ))}
          </Select>
        </Field>
      )}
      {!template && (
        <Field label="What to do" hint="Each run starts afresh, and is told the last run's result.">
          <Textarea
            required
            rows={4}
            placeholder="Fetch the new invoices and mail me the totals."
            value={prompt}
            onChange={(event) => change({ prompt: event.target.value })}
          />
        </Field>
      )}
      <TriggerFields value={trigger} onChange={setTrigger} />
      {trigger.kind !== 'webhook' && (
        <ScheduleFields
          {...{ schedule, timezone }}
          label={trigger.kind === 'schedule' ? 'Schedule' : 'When to check'}
          previews={schedule !== stored?.schedule || timezone !== stored.timezone}
          onChange={change}
        />
      )}
      {trigger.kind === 'schedule' && (
        <Field label="If OtterBot was not running">
          <Select value={catchUp} onChange={(event) => change({ catchUp: event.target.value })}>
            <option value="once">Catch up with one run</option>
            <option value="skip">Wait for the next time</option>
          </Select>
        </Field>
      )}
      <AlertFields value={alerts} onChange={(next) => change({ alerts: next })} />
      <Problem error={save.error} />
      <div className="flex justify-end gap-2">
        <Link href={stored ? routinePath(stored.id) : '/routines'} className={buttonClass()}>
          Cancel
        </Link>
        <Button type="submit" look="primary" busy={save.isPending}>
          Save
        </Button>
      </div>
    </Form>
  );
}

export default function EditRoutine() {
  const { id } = useParams();
  const bots = useRead('listAgents');
  const settings = useRead('getSettings');
  const stored = useRead('getRoutine', { id: id ?? '' }, { enabled: Boolean(id) });
  const newBot = (
    <Link href="/new-bot" className={buttonClass('primary')}>
      New bot
    </Link>
  );
  return (
    <>
      <Header title={id ? 'Edit the routine' : 'New routine'} />
      <Page className="max-w-2xl">
        <Loaded read={bots}>
          {({ items }) => {
            if (items.length === 0)
              return <Empty icon={Users} title="A routine needs a bot" action={newBot} />;
            return id ? (
              <Loaded read={stored}>
                {(routine) => <RoutineForm stored={routine} bots={items} zone={routine.timezone} />}
              </Loaded>
            ) : (
              <Loaded read={settings}>
                {({ timezone }) => <RoutineForm bots={items} zone={timezone} />}
              </Loaded>
            );
          }}
        </Loaded>
      </Page>
    </>
  );
}
