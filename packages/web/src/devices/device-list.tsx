import { type Device, isExpiring } from '@otterbot/shared';
import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { useAction, useRead } from '../app/hooks.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Field, Input } from '../ui/form.tsx';
import { Row, Rows } from '../ui/layout.tsx';
import { Badge, Loaded } from '../ui/status.tsx';
import { Ago } from '../ui/time.tsx';

function DeviceRow({ device, isThis }: { device: Device; isThis: boolean }) {
  const { id, limited, notified, createdAt, expiresAt } = device;
  const [name, setName] = useState<string>();
  const rename = useAction((client) => client.renameDevice({ id, body: { name: name ?? '' } }), {
    inline: true,
  });
  const revoke = useAction((client) => client.revokeDevice({ id }), {
    done: `${device.name} is signed out.`,
  });
  const detail = (
    <>
      {limited ? 'Cards and chat' : 'Everything'} · {notified && 'notified · '}signed in{' '}
      <Ago at={createdAt} /> · until{' '}
      {new Date(expiresAt).toLocaleDateString(undefined, { dateStyle: 'medium' })}
    </>
  );
  return (
    <Row title={device.name} detail={detail}>
      {isExpiring(device, new Date()) && <Badge tone="warn">Long unused</Badge>}
      <IconButton label="Rename" icon={Pencil} onClick={() => setName(device.name)} />
      {isThis ? (
        <Badge tone="accent">This device</Badge>
      ) : (
        <Button look="danger" busy={revoke.isPending} onClick={() => revoke.mutate()}>
          Revoke
        </Button>
      )}
      {name !== undefined && (
        <FormDialog
          title="Rename the device"
          submit="Rename"
          action={rename}
          onClose={() => setName(undefined)}
        >
          <Field label="Name">
            <Input required maxLength={80} value={name} onChange={({ target }) => setName(target.value)} />
          </Field>
        </FormDialog>
      )}
    </Row>
  );
}

export function DeviceList({ ownId }: { ownId?: string }) {
  return (
    <Loaded read={useRead('listDevices')}>
      {({ items }) => (
        <Rows empty="No device is signed in.">
          {items.map((device) => (
            <DeviceRow key={device.id} device={device} isThis={device.id === ownId} />
          ))}
        </Rows>
      )}
    </Loaded>
  );
}
