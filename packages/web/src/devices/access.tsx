import type { Device } from '@otterbot/shared';
import { QrCode } from 'lucide-react';
import { useState } from 'react';
import { useAction, useRead } from '../app/hooks.ts';
import { Button, CopyButton } from '../ui/button.tsx';
import { Row, Rows, Section } from '../ui/layout.tsx';
import { Loaded } from '../ui/status.tsx';
import { DeviceList } from './device-list.tsx';
import { Notifications } from './notifications.tsx';
import { PairDialog } from './pair-dialog.tsx';
import { PublicAddress } from './public-address.tsx';

function ThisDevice({ device }: { device?: Device }) {
  const signOut = useAction((client) =>
    client.signOut().then(() => {
      // Unsent messages are kept there.
      sessionStorage.clear();
      location.assign('/');
    }),
  );
  return (
    <Section title="This device" hint={device?.limited && 'It is limited to cards and chat.'}>
      <Rows>
        {device && <Notifications device={device} />}
        <Row title="Sign out of this browser" detail="Your bots go on working.">
          <Button busy={signOut.isPending} onClick={() => signOut.mutate()}>
            Sign out
          </Button>
        </Row>
      </Rows>
    </Section>
  );
}

function Phone({ publicUrl }: { publicUrl?: string }) {
  const [pairing, setPairing] = useState(false);
  const remove = useAction((client) => client.setPublicUrl({ body: { url: null } }));
  return (
    <Section
      title="Your phone"
      hint="OtterBot listens only on its own machine. A phone reaches it through your HTTPS proxy or tunnel."
    >
      {publicUrl ? (
        <Rows>
          <Row title="Public address" detail={publicUrl}>
            {/* From there, removing it would cut this browser off. */}
            {publicUrl !== location.origin && (
              <Button look="quiet" busy={remove.isPending} onClick={() => remove.mutate()}>
                Remove
              </Button>
            )}
            <Button look="primary" icon={QrCode} onClick={() => setPairing(true)}>
              Pair a phone
            </Button>
          </Row>
        </Rows>
      ) : (
        <PublicAddress />
      )}
      {pairing && <PairDialog onClose={() => setPairing(false)} />}
    </Section>
  );
}

function Devices({ ownId }: { ownId?: string }) {
  const link = useAction(async (client) => {
    // The server may not know the address at which this browser sees it.
    const { url } = await client.createSignInLink();
    return `${location.origin}/${url.slice(url.indexOf('#'))}`;
  });
  return (
    <Section title="Devices" hint="Revoking one signs it out at once, and ends its notifications.">
      <DeviceList ownId={ownId} />
      <Rows>
        <Row title="Sign in another browser" detail={link.data ?? 'A link works once, within ten minutes.'}>
          {link.data && <CopyButton text={link.data} label="Copy the link" />}
          <Button busy={link.isPending} onClick={() => link.mutate()}>
            Make a link
          </Button>
        </Row>
      </Rows>
    </Section>
  );
}

export default function Access() {
  return (
    <Loaded read={useRead('getSession')}>
      {({ device, publicUrl }) => (
        <>
          <ThisDevice device={device} />
          {!device?.limited && (
            <>
              <Phone publicUrl={publicUrl} />
              <Devices ownId={device?.id} />
            </>
          )}
        </>
      )}
    </Loaded>
  );
}
