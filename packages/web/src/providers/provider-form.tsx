import {
  type FoundProvider,
  idFromName,
  type Provider,
  type ProviderInput,
  ProviderKind,
} from '@otterbot/shared';
import { KeyRound, Server } from 'lucide-react';
import { useState } from 'react';
import { useAction, useRead } from '../app/hooks.ts';
import { Button } from '../ui/button.tsx';
import { Field, Form, Input, Options, Select } from '../ui/form.tsx';
import { Row, Rows } from '../ui/layout.tsx';
import { Problem } from '../ui/status.tsx';
import { KINDS } from './kinds.ts';
import { putProvider, useProviders } from './use-providers.ts';

function Found({ busy, onUse }: { busy: boolean; onUse(found: FoundProvider): void }) {
  const found = useRead('discoverProviders').data?.items ?? [];
  if (found.length === 0) return null;
  return (
    <>
      <Rows>
        {found.map((each) => (
          <Row
            key={each.source}
            lead={each.baseUrl ? <Server className="text-accent" /> : <KeyRound className="text-accent" />}
            title={KINDS[each.kind].label}
            detail={`Found ${each.source.includes(':') ? 'at' : 'in'} ${each.source}`}
          >
            <Button look="primary" disabled={busy} onClick={() => onUse(each)}>
              Use {KINDS[each.kind].label}
            </Button>
          </Row>
        ))}
      </Rows>
      <p className="text-center text-muted text-sm">or enter another</p>
    </>
  );
}

/** People type an address as they would in a browser, without its scheme. */
function withScheme(address: string): string | undefined {
  if (!address) return undefined;
  if (address.includes('://')) return address;
  const local = /^(localhost|[\d.]+|\[.*\]|[^./]+|[^/]+\.(local|lan)|[^/]+:\d+)(\/|$)/.test(address);
  return `${local ? 'http' : 'https'}://${address}`;
}

interface ProviderFormProps {
  /** Makes it this bot's own. */
  agentId?: string;
  /** The provider to change. */
  existing?: Provider;
  onDone?(): void;
}

/** Takes a key or an address, and stores it only once it has listed its models. */
export function ProviderForm({ agentId, existing, onDone }: ProviderFormProps) {
  const [kind, setKind] = useState<ProviderKind>(existing?.kind ?? 'anthropic');
  const [address, setAddress] = useState(existing?.baseUrl ?? '');
  const [apiKey, setApiKey] = useState('');
  const [concurrency, setConcurrency] = useState(existing?.concurrency);
  const taken = useProviders(agentId).data?.items.map(({ name }) => name) ?? [];
  const info = KINDS[kind];
  const takesAddress = Boolean(info.address ?? existing?.baseUrl);
  // The stored key stays as long as it goes to the same place.
  const keepsConnection = kind === existing?.kind && address === (existing.baseUrl ?? '') && !apiKey;
  const connect = useAction(
    async (client, body: ProviderInput) => {
      const name =
        existing?.name ?? idFromName(body.kind === 'openai-compatible' ? 'custom' : body.kind, taken);
      if (!keepsConnection) await client.testProvider({ body });
      await putProvider(client, agentId, name, { ...body, models: existing?.models });
      onDone?.();
    },
    { inline: true },
  );
  const submit = () =>
    connect.mutate({
      kind,
      baseUrl: takesAddress ? withScheme(address.trim()) : undefined,
      apiKey: apiKey.trim() || undefined,
      concurrency,
    });
  return (
    <Form onSubmit={submit}>
      {!existing && (
        <Found busy={connect.isPending} onUse={({ kind, baseUrl }) => connect.mutate({ kind, baseUrl })} />
      )}
      <Field label="Provider">
        <Select value={kind} onChange={(event) => setKind(ProviderKind.parse(event.target.value))}>
          <Options of={KINDS} />
        </Select>
      </Field>
      {takesAddress && (
        <Field label="Server address" hint="On this machine, on your network or hosted.">
          <Input
            required
            inputMode="url"
            spellCheck={false}
            placeholder={info.address}
            value={address}
            onChange={(event) => setAddress(event.target.value)}
          />
        </Field>
      )}
      <Field
        label="API key"
        hint={`${info.needsKey ? '' : 'If the server asks for one. '}It is stored encrypted and never shown again.`}
      >
        <Input
          type="password"
          required={!keepsConnection && (info.needsKey ?? existing?.hasKey)}
          value={apiKey}
          onChange={(event) => setApiKey(event.target.value)}
        />
      </Field>
      {existing && (
        <Field
          label="Calls at once"
          hint="For plans, subagents and routines. Your chat never queues. Left empty: 4 for a local server, 32 for vLLM, 128 for others."
        >
          <Input
            type="number"
            min={1}
            value={concurrency ?? ''}
            onChange={(event) => setConcurrency(event.target.valueAsNumber || undefined)}
          />
        </Field>
      )}
      <Problem error={connect.error} />
      <Button type="submit" look="primary" className="self-end" busy={connect.isPending}>
        {keepsConnection ? 'Save' : 'Test and connect'}
      </Button>
    </Form>
  );
}
