import type { Provider } from '@otterbot/shared';
import { Coins, Ellipsis, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Button, IconButton } from '../ui/button.tsx';
import { ConfirmDialog } from '../ui/confirm.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Row, Rows, Section } from '../ui/layout.tsx';
import { Menu } from '../ui/menu.tsx';
import { Badge, Loaded } from '../ui/status.tsx';
import { KINDS } from './kinds.ts';
import { ModelDialog } from './model-dialog.tsx';
import { ProviderForm } from './provider-form.tsx';
import { useProviders } from './use-providers.ts';

function ProviderRow({ agentId, provider }: { agentId?: string; provider: Provider }) {
  const { name, kind, baseUrl, hasKey } = provider;
  const [dialog, setDialog] = useState<'change' | 'model' | 'remove'>();
  const close = () => setDialog(undefined);
  return (
    <Row title={name} detail={baseUrl ?? KINDS[kind].label}>
      {hasKey && <Badge>Key stored</Badge>}
      <Menu
        trigger={<IconButton label={`Options for ${name}`} icon={Ellipsis} />}
        items={[
          { label: 'Change key, address or limit', icon: Pencil, onSelect: () => setDialog('change') },
          { label: 'Set prices and model details', icon: Coins, onSelect: () => setDialog('model') },
          { label: 'Remove', icon: Trash2, danger: true, onSelect: () => setDialog('remove') },
        ]}
      />
      {dialog === 'change' && (
        <Dialog title={`Change ${name}`} onClose={close}>
          <ProviderForm agentId={agentId} existing={provider} onDone={close} />
        </Dialog>
      )}
      {dialog === 'model' && <ModelDialog agentId={agentId} provider={provider} onClose={close} />}
      {dialog === 'remove' && (
        <ConfirmDialog
          verb="Remove"
          what={name}
          act={(client) =>
            agentId ? client.deleteAgentProvider({ id: agentId, name }) : client.deleteProvider({ name })
          }
          onClose={close}
        >
          Its key is erased. A bot that uses it will need another provider.
        </ConfirmDialog>
      )}
    </Row>
  );
}

/** The shared providers, or one bot's own. */
export function Providers({ agentId }: { agentId?: string }) {
  const providers = useProviders(agentId);
  const [adding, setAdding] = useState(false);
  const close = () => setAdding(false);
  return (
    <Section
      title={agentId ? 'Its own providers' : 'Model providers'}
      hint={
        agentId ? 'One of these wins over a shared provider of the same name.' : 'Shared by all your bots.'
      }
      action={
        <Button icon={Plus} onClick={() => setAdding(true)}>
          Add provider
        </Button>
      }
    >
      <Loaded read={providers}>
        {({ items }) => (
          <Rows empty={agentId ? 'None. It uses the shared providers.' : 'No providers yet.'}>
            {items.map((provider) => (
              <ProviderRow key={provider.name} agentId={agentId} provider={provider} />
            ))}
          </Rows>
        )}
      </Loaded>
      {adding && (
        <Dialog title="Add a provider" onClose={close}>
          <ProviderForm agentId={agentId} onDone={close} />
        </Dialog>
      )}
    </Section>
  );
}
