import { LIMITS, Profile } from '@otterbot/shared';
import { Field, Select, Switch } from '../../ui/form.tsx';
import { Row, Rows, Section } from '../../ui/layout.tsx';
import { Setting, useSetting } from '../profile.tsx';

export function Team() {
  const usual = Profile.shape.team.parse(undefined);
  const [reviews = false, setReviews] = useSetting<boolean>('team.reviewPlans');
  const [transport = '', setTransport] = useSetting<string>('transport');
  return (
    <>
      <Section title="Plans">
        <Rows>
          <Row title="Review its plans" detail="A plan waits for you to read, edit and start it.">
            <Switch
              aria-label="Review its plans"
              checked={reviews}
              onChange={({ target }) => setReviews(target.checked)}
            />
          </Row>
        </Rows>
      </Section>
      <Section
        title="Subagents"
        hint="Copies of this bot that do parts of a job side by side, within its budget."
      >
        <div className="grid gap-4 sm:grid-cols-2">
          <Setting
            path="team.subagents"
            type="number"
            min={0}
            max={1000}
            placeholder={String(usual.subagents)}
            label="Subagents for a run"
            hint="0 turns them off."
          />
          <Setting
            path="team.subagentDepth"
            type="number"
            min={1}
            max={LIMITS.hops}
            placeholder={String(usual.subagentDepth)}
            label="Depth"
            hint="At 1, a subagent has none of its own."
          />
        </div>
      </Section>
      <Section title="Messages between bots">
        <Field label="Transport" hint="For Discord, mention the bot in a channel there with !name bus.">
          <Select value={transport} onChange={({ target }) => setTransport(target.value || undefined)}>
            <option value="">The server's default</option>
            <option value="local">Local</option>
            <option value="discord">Discord</option>
          </Select>
        </Field>
      </Section>
    </>
  );
}
