import {
  CHANNEL_SERVICES,
  type Channel,
  type ChannelChange,
  type ChannelService,
  PAIRING_MINUTES,
} from '@otterbot/shared';
import { KeyRound, X } from 'lucide-react';
import { useState } from 'react';
import { useAction } from '../app/hooks.ts';
import { BotSelect } from '../roster/bot-select.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { RemoveButton } from '../ui/confirm.tsx';
import { Field, Switch } from '../ui/form.tsx';
import { Panel } from '../ui/layout.tsx';
import { Badge, Notice, type Tone } from '../ui/status.tsx';
import { TokensDialog } from './tokens-dialog.tsx';

const STATES: Record<Channel['state'], [string, Tone]> = {
  off: ['Off', 'neutral'],
  connecting: ['Connecting', 'neutral'],
  connected: ['Connected', 'good'],
  failed: ['Failed', 'danger'],
};

function Pairing({ service, ownerName, botName = 'the bot' }: Channel) {
  const pair = useAction((client) => client.pairChannel({ service }));
  const action = (
    <Button
      look={ownerName || pair.data ? 'plain' : 'primary'}
      busy={pair.isPending}
      onClick={() => pair.mutate()}
    >
      {pair.data ? 'New code' : ownerName ? 'Pair again' : 'Pair'}
    </Button>
  );
  return (
    <Notice tone={ownerName && !pair.data ? 'good' : undefined} action={action}>
      {pair.data ? (
        <>
          Within {PAIRING_MINUTES} minutes, send this to {botName} in a direct message:{' '}
          <code className="select-all whitespace-nowrap font-mono font-semibold">{pair.data.code}</code>
        </>
      ) : ownerName ? (
        `Paired: ${botName} hears only ${ownerName}.`
      ) : (
        'Nobody is heard until you pair your account.'
      )}
    </Notice>
  );
}

function Preferences({ service, defaultAgent, notify, named }: Channel) {
  const change = useAction((client, body: ChannelChange) => client.updateChannel({ service, body }));
  const forget = (name: string) =>
    change.mutate({ named: Object.fromEntries(Object.entries(named).filter(([other]) => other !== name)) });
  return (
    <>
      <Field label="Who answers in a new chat" hint="Write !bot ID there to talk to another.">
        <BotSelect
          value={defaultAgent ?? ''}
          onChange={(chosen) => change.mutate({ defaultAgent: chosen })}
        />
      </Field>
      <label htmlFor={`notify-${service}`} className="flex items-center justify-between gap-4 text-sm">
        Also send the cards and news of work that began elsewhere
        <Switch
          id={`notify-${service}`}
          checked={notify}
          onChange={() => change.mutate({ notify: !notify })}
        />
      </label>
      <div className="flex flex-wrap items-center gap-2 text-sm">
        {Object.keys(named).map((name) => (
          <span key={name} className="flex items-center rounded-lg border pl-2.5">
            #{name}
            <IconButton label={`Forget #${name}`} icon={X} onClick={() => forget(name)} />
          </span>
        ))}
        <span className="text-muted">
          To let bots post to a channel, mention the bot there with !name NAME.
        </span>
      </div>
    </>
  );
}

export function ServicePanel({ service, channel }: { service: ChannelService; channel?: Channel }) {
  const { label } = CHANNEL_SERVICES[service];
  const [isEditing, setEditing] = useState(false);
  return (
    <Panel role="group" aria-label={label} className="flex flex-col gap-4 px-4 py-3">
      <div className="flex items-center gap-2">
        <h3 className="font-medium">{label}</h3>
        {channel && <Badge tone={STATES[channel.state][1]}>{STATES[channel.state][0]}</Badge>}
        <span className="flex-1" />
        {channel ? (
          <>
            <IconButton label="Replace the tokens" icon={KeyRound} onClick={() => setEditing(true)} />
            <RemoveButton what={label} act={(client) => client.deleteChannel({ service })}>
              Its tokens and unsent messages are erased. Your conversations stay.
            </RemoveButton>
          </>
        ) : (
          <Button onClick={() => setEditing(true)}>Set up</Button>
        )}
      </div>
      {channel?.problem && <Notice tone="danger">{channel.problem}</Notice>}
      {channel?.botName && <Pairing key={channel.pairedAt} {...channel} />}
      {channel?.ownerName && <Preferences {...channel} />}
      {isEditing && <TokensDialog service={service} channel={channel} onClose={() => setEditing(false)} />}
    </Panel>
  );
}
