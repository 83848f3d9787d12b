import type { Subscription } from '@otterbot/shared';
import { Ellipsis, ExternalLink, Unplug } from 'lucide-react';
import { useState } from 'react';
import { useAction, useRead } from '../app/hooks.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { ConfirmDialog } from '../ui/confirm.tsx';
import { Row, Rows, Section } from '../ui/layout.tsx';
import { Menu } from '../ui/menu.tsx';
import { Badge, Loaded } from '../ui/status.tsx';
import { ConnectDialog } from './connect-dialog.tsx';

function OfferedRow({ plan }: { plan: Subscription }) {
  const [connecting, setConnecting] = useState(false);
  return (
    <Row title={plan.label} detail={plan.about}>
      <Button aria-label={`Connect ${plan.label}`} onClick={() => setConnecting(true)}>
        Connect
      </Button>
      {connecting && <ConnectDialog plan={plan} onClose={() => setConnecting(false)} />}
    </Row>
  );
}

function ConnectedRow({ plan }: { plan: Subscription }) {
  const { name, label, account, limitedUntil, usageUrl } = plan;
  const [leaving, setLeaving] = useState(false);
  const retry = useAction((client) => client.retrySubscription({ name }));
  const until =
    limitedUntil &&
    new Date(limitedUntil).toLocaleString([], { weekday: 'short', hour: 'numeric', minute: '2-digit' });
  return (
    <Row
      title={label}
      detail={until ? `At its usage limit. Work tries again ${until}.` : (account ?? plan.about)}
    >
      {until ? (
        <Button busy={retry.isPending} onClick={() => retry.mutate()}>
          Try now
        </Button>
      ) : (
        <Badge tone="good">Connected</Badge>
      )}
      <Menu
        trigger={<IconButton label={`Options for ${label}`} icon={Ellipsis} />}
        items={[
          {
            label: 'Manage usage',
            icon: ExternalLink,
            onSelect: () => window.open(usageUrl, '_blank', 'noreferrer'),
          },
          { label: 'Disconnect', icon: Unplug, danger: true, onSelect: () => setLeaving(true) },
        ]}
      />
      {leaving && (
        <ConfirmDialog
          verb="Disconnect"
          what={`your ${label}`}
          act={(client) => client.disconnectSubscription({ name })}
          onClose={() => setLeaving(false)}
        >
          A bot that uses it will need another provider.
        </ConfirmDialog>
      )}
    </Row>
  );
}

export function Subscriptions({ title = 'Subscriptions' }: { title?: string }) {
  return (
    <Section title={title} hint="Run bots on a plan that you already pay for, with no API key.">
      <Loaded read={useRead('listSubscriptions')}>
        {({ items }) => (
          <Rows>
            {items.map((plan) =>
              plan.connected ? (
                <ConnectedRow key={plan.name} plan={plan} />
              ) : (
                <OfferedRow key={plan.name} plan={plan} />
              ),
            )}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}
