import type { Client, Device, PushSubscription } from '@otterbot/shared';
import { useAction } from '../app/hooks.ts';
import { Button } from '../ui/button.tsx';
import { Row } from '../ui/layout.tsx';

const UNSUPPORTED =
  'This browser cannot show them. On an iPhone or iPad, choose Share, then Add to Home Screen, and open OtterBot from there.';

async function turnOn(client: Client): Promise<void> {
  // First, since Safari asks only during the tap.
  if ((await Notification.requestPermission()) !== 'granted')
    throw new Error('Notifications are blocked for this site. Allow them in the browser’s settings.');
  await navigator.serviceWorker.register('/service-worker.js');
  const [{ pushManager }, { key }] = await Promise.all([navigator.serviceWorker.ready, client.getPushKey()]);
  // One left from before may have lapsed, or be for another key.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  await client.subscribeToPush({ body: subscription.toJSON() as PushSubscription });
}

export function Notifications({ device }: { device: Device }) {
  const on = useAction(turnOn);
  const off = useAction((client) => client.unsubscribeFromPush());
  const test = useAction((client) => client.testPush(), { done: 'The push service has taken it.' });
  if (!('PushManager' in window)) return <Row title="Notifications" detail={UNSUPPORTED} />;
  const isOn = device.notified && Notification.permission === 'granted';
  return (
    <Row
      title={`Notifications are ${isOn ? 'on' : 'off'}`}
      detail="For cards, questions, failures and finished work."
    >
      {isOn ? (
        <>
          <Button busy={test.isPending} onClick={() => test.mutate()}>
            Send a test
          </Button>
          <Button busy={off.isPending} onClick={() => off.mutate()}>
            Turn off
          </Button>
        </>
      ) : (
        <Button look="primary" busy={on.isPending} onClick={() => on.mutate()}>
          Turn on
        </Button>
      )}
    </Row>
  );
}
