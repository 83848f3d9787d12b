import { EFFECTS } from '@otterbot/shared';
import { useAction, useBotLookup, useRead } from '../app/hooks.ts';
import { Button } from '../ui/button.tsx';
import { ExactText } from '../ui/exact-text.tsx';
import { Row, Rows, Section } from '../ui/layout.tsx';
import { Otter } from '../ui/otter.tsx';
import { Loaded } from '../ui/status.tsx';

/** The standing rules of one bot, or of all. */
export function StandingRules({ agentId }: { agentId?: string }) {
  const rules = useRead('listRules');
  const botOf = useBotLookup();
  const revoke = useAction((client, id: string) => client.revokeRule({ id }), { done: 'Rule revoked' });
  return (
    <Section title="Standing rules" hint="What goes ahead without a card, because you chose Always allow.">
      <Loaded read={rules}>
        {({ items }) => (
          <Rows empty="No standing rules.">
            {items
              .filter((rule) => !agentId || rule.agentId === agentId)
              .map((rule) => (
                <Row
                  key={rule.id}
                  lead={<Otter look={botOf(rule.agentId).avatar} />}
                  title={<ExactText text={rule.target} />}
                  detail={`${botOf(rule.agentId).name} · ${EFFECTS[rule.effect].label}`}
                >
                  <Button onClick={() => revoke.mutate(rule.id)}>Revoke</Button>
                </Row>
              ))}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}
