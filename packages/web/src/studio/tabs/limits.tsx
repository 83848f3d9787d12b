import { Profile } from '@otterbot/shared';
import { Section } from '../../ui/layout.tsx';
import { Setting } from '../profile.tsx';

export function Limits() {
  const usual = Profile.shape.limits.parse(undefined);
  const limit = (name: keyof typeof usual) => ({
    path: `limits.${name}`,
    type: 'number',
    placeholder: String(usual[name] ?? "The model's own"),
  });
  return (
    <>
      <Section
        title="Limits for a run"
        hint="At its cost or token limit, a run pauses and asks you with a card."
      >
        <div className="grid gap-4 sm:grid-cols-2">
          <Setting
            {...limit('dollarsPerRun')}
            label="Cost in US dollars"
            min={0}
            step="any"
            hint="For a model with a known price."
          />
          <Setting
            {...limit('tokensPerRun')}
            label="Tokens"
            min={1}
            hint="In and out, over all its model calls."
          />
          <Setting
            {...limit('minutesPerRun')}
            label="Minutes"
            min={0}
            step="any"
            hint="Time spent waiting is not counted."
          />
          <Setting
            {...limit('contextTokens')}
            label="Context window in tokens"
            min={2000}
            hint="Set it if a local model's is smaller."
          />
        </div>
      </Section>
      <Section
        title="Limits for a day"
        hint="Over all its runs. Work then waits for your card, or for the next day."
      >
        <div className="grid gap-4 sm:grid-cols-2">
          <Setting {...limit('dollarsPerDay')} label="US dollars a day" min={0} step="any" />
          <Setting {...limit('tokensPerDay')} label="Tokens a day" min={1} />
        </div>
      </Section>
    </>
  );
}
