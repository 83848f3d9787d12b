import { alwaysAsks, EFFECTS, EffectKind, type Verdict } from '@otterbot/shared';
import { StandingRules } from '../../inbox/rules.tsx';
import { Segments } from '../../ui/choices.tsx';
import { Row, Rows, Section } from '../../ui/layout.tsx';
import { useAgent, useSetting } from '../profile.tsx';

const VERDICTS = [
  { value: 'allow', label: 'Allow' },
  { value: 'ask', label: 'Ask' },
  { value: 'refuse', label: 'Refuse' },
] as const;

function EffectRow({ effect }: { effect: EffectKind }) {
  const { label, byDefault } = EFFECTS[effect];
  const [verdict = byDefault, setVerdict] = useSetting<Verdict>(`policy.${effect}`);
  const warning = verdict === 'allow' && byDefault !== 'allow' && (
    <span className="text-warn">It will do this without asking you.</span>
  );
  return (
    <Row title={label} detail={warning}>
      <Segments
        label={label}
        options={alwaysAsks(effect) ? VERDICTS.slice(1) : VERDICTS}
        value={verdict}
        onChange={(next) => setVerdict(next === byDefault ? undefined : next)}
      />
    </Row>
  );
}

export function Permissions() {
  return (
    <>
      <Section
        title="What needs a card"
        hint="With Ask, it shows you exactly what it will do and waits for Commit."
      >
        <Rows>
          {EffectKind.options.map((effect) => (
            <EffectRow key={effect} effect={effect} />
          ))}
        </Rows>
      </Section>
      <StandingRules agentId={useAgent().id} />
    </>
  );
}
