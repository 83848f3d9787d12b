import { CHANNEL_SERVICES, ChannelService, type Undelivered } from '@otterbot/shared';
import { Trash2 } from 'lucide-react';
import { useAction, useRead } from '../app/hooks.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Row, Rows, Section } from '../ui/layout.tsx';
import { Loaded, Problem } from '../ui/status.tsx';
import { Ago } from '../ui/time.tsx';
import { ServicePanel } from './service-panel.tsx';

function UndeliveredRow({ id, service, summary, error, retrying, createdAt }: Undelivered) {
  const retry = useAction((client) => client.retryUndelivered({ id }), { done: 'Trying again' });
  const discard = useAction((client) => client.discardUndelivered({ id }));
  const detail = (
    <>
      To {CHANNEL_SERVICES[service].label}, <Ago at={createdAt} /> · {error}
      {retrying && ' · still trying'}
    </>
  );
  return (
    <Row title={summary} detail={detail}>
      <Button busy={retry.isPending} onClick={() => retry.mutate()}>
        Send again
      </Button>
      <IconButton label="Discard" icon={Trash2} onClick={() => discard.mutate()} />
    </Row>
  );
}

export default function Channels() {
  const channels = useRead('listChannels');
  const undelivered = useRead('listUndelivered');
  return (
    <>
      <Problem error={undelivered.error} />
      {Boolean(undelivered.data?.items.length) && (
        <Section title="Undelivered messages">
          <Rows>
            {undelivered.data?.items.map((message) => (
              <UndeliveredRow key={message.id} {...message} />
            ))}
          </Rows>
        </Section>
      )}
      <Section
        title="Chat apps"
        hint="Talk to your bots and answer their cards from anywhere. No port is opened."
      >
        <Loaded read={channels}>
          {({ items }) =>
            ChannelService.options.map((service) => (
              <ServicePanel
                key={service}
                service={service}
                channel={items.find((item) => item.service === service)}
              />
            ))
          }
        </Loaded>
      </Section>
    </>
  );
}
