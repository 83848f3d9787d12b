import type { SecretInfo } from '@otterbot/shared';
import { Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import { useAction, useRead } from '../../app/hooks.ts';
import { Providers } from '../../providers/providers.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { RemoveButton } from '../../ui/confirm.tsx';
import { FormDialog } from '../../ui/dialog.tsx';
import { Field, Input } from '../../ui/form.tsx';
import { splitList } from '../../ui/format.ts';
import { Row, Rows, Section } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/status.tsx';
import { useAgent } from '../profile.tsx';

function SecretDialog({ secret, onClose }: { secret?: SecretInfo; onClose(): void }) {
  const { id } = useAgent();
  const [name, setName] = useState(secret?.name ?? '');
  const [value, setValue] = useState('');
  const [sites, setSites] = useState(secret?.origins.join(', ') ?? '');
  const origins = splitList(sites).map((site) => (site.includes('://') ? site : `https://${site}`));
  const save = useAction((client) => client.putSecret({ id, name: name.trim(), body: { value, origins } }), {
    inline: true,
  });
  return (
    <FormDialog
      title={secret ? `Replace ${secret.name}` : 'Add a secret'}
      submit="Store"
      action={save}
      onClose={onClose}
    >
      {!secret && (
        <Field label="Name" hint={`The bot uses it as {{secret:${name.trim() || 'NAME'}}}.`}>
          <Input required spellCheck={false} value={name} onChange={(event) => setName(event.target.value)} />
        </Field>
      )}
      <Field label="Value" hint="It is stored encrypted. Neither you nor the bot can read it back.">
        <Input type="password" required value={value} onChange={(event) => setValue(event.target.value)} />
      </Field>
      <Field label="Sites" hint="It is sent to these and nowhere else. Put commas between them.">
        <Input
          spellCheck={false}
          placeholder="https://api.example.com"
          value={sites}
          onChange={(event) => setSites(event.target.value)}
        />
      </Field>
    </FormDialog>
  );
}

function SecretRow({ secret }: { secret: SecretInfo }) {
  const { id } = useAgent();
  const { name, origins } = secret;
  const [replacing, setReplacing] = useState(false);
  return (
    <Row title={<code>{name}</code>} detail={origins.join(', ') || 'No site may receive it'}>
      <IconButton label={`Replace ${name}`} icon={Pencil} onClick={() => setReplacing(true)} />
      <RemoveButton what={name} act={(client) => client.deleteSecret({ id, name })}>
        Its value is erased, and cannot be brought back.
      </RemoveButton>
      {replacing && <SecretDialog secret={secret} onClose={() => setReplacing(false)} />}
    </Row>
  );
}

export function Credentials() {
  const { id } = useAgent();
  const secrets = useRead('listSecrets', { id });
  const [adding, setAdding] = useState(false);
  const add = (
    <Button icon={Plus} onClick={() => setAdding(true)}>
      Add secret
    </Button>
  );
  return (
    <>
      <Section title="Secrets" hint="Passwords and tokens that it can use without seeing them." action={add}>
        <Loaded read={secrets}>
          {({ items }) => (
            <Rows empty="No secrets.">
              {items.map((secret) => (
                <SecretRow key={secret.name} secret={secret} />
              ))}
            </Rows>
          )}
        </Loaded>
        {adding && <SecretDialog onClose={() => setAdding(false)} />}
      </Section>
      <Providers agentId={id} />
    </>
  );
}
