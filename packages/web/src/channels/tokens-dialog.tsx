import { CHANNEL_SERVICES, type Channel, type ChannelService } from '@otterbot/shared';
import { useState } from 'react';
import { useAction } from '../app/hooks.ts';
import { FormDialog } from '../ui/dialog.tsx';
import { Field, Input } from '../ui/form.tsx';
import { Fold } from '../ui/layout.tsx';

export function TokensDialog({
  service,
  channel,
  onClose,
}: {
  service: ChannelService;
  channel?: Channel;
  onClose(): void;
}) {
  const { label, steps, appTokenPrefix } = CHANNEL_SERVICES[service];
  const [token, setToken] = useState('');
  const [appToken, setAppToken] = useState('');
  const [apiUrl, setApiUrl] = useState(channel?.apiUrl ?? '');
  const body = { token, appToken: appToken || undefined, apiUrl: apiUrl || undefined };
  const save = useAction((client) => client.putChannel({ service, body }), { inline: true });
  return (
    <FormDialog title={`Connect ${label}`} submit="Connect" action={save} onClose={onClose}>
      <ol className="flex list-decimal flex-col gap-1 pl-5 text-muted text-sm">
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <Field label="Bot token" hint="It is stored encrypted and never shown again.">
        <Input type="password" required value={token} onChange={(event) => setToken(event.target.value)} />
      </Field>
      {appTokenPrefix && (
        <Field label="App token" hint={`It starts with ${appTokenPrefix}.`}>
          <Input
            type="password"
            required
            value={appToken}
            onChange={(event) => setAppToken(event.target.value)}
          />
        </Field>
      )}
      <Fold summary="Advanced" startOpen={Boolean(channel?.apiUrl)}>
        <Field label="API address" hint={`Only for a server that stands in for ${label}'s own.`}>
          <Input type="url" value={apiUrl} onChange={(event) => setApiUrl(event.target.value)} />
        </Field>
      </Fold>
    </FormDialog>
  );
}
