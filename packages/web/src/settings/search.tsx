import { type SearchInput, SearchKind } from '@otterbot/shared';
import { useState } from 'react';
import { useAction, useRead } from '../app/hooks.ts';
import { Button } from '../ui/button.tsx';
import { Segments } from '../ui/choices.tsx';
import { Field, Form, Input } from '../ui/form.tsx';
import { Section } from '../ui/layout.tsx';
import { Loaded, Notice, Problem } from '../ui/status.tsx';

const NAMES: Record<SearchKind, string> = { searxng: 'SearXNG', brave: 'Brave', tavily: 'Tavily' };
const OPTIONS = SearchKind.options.map((value) => ({ value, label: NAMES[value] }));

function SearchForm({ service }: { service?: SearchInput }) {
  const [kind, setKind] = useState(service?.kind ?? 'searxng');
  const [baseUrl, setBaseUrl] = useState(service?.baseUrl ?? '');
  const [apiKey, setApiKey] = useState('');
  const turnOff = useAction((client) => client.deleteSearch());
  const save = useAction(
    (client) => client.putSearch({ body: kind === 'searxng' ? { kind, baseUrl } : { kind, apiKey } }),
    { inline: true, done: 'Web search is on' },
  );
  return (
    <Form onSubmit={() => save.mutate(undefined, { onSuccess: () => setApiKey('') })}>
      {service ? (
        <Notice tone="good" action={<Button onClick={() => turnOff.mutate()}>Turn off</Button>}>
          Bots search with {NAMES[service.kind]}.
        </Notice>
      ) : (
        <Notice>Search is off. Bots can still read a page whose address they know.</Notice>
      )}
      <Segments label="Service" options={OPTIONS} value={kind} onChange={setKind} />
      {kind === 'searxng' ? (
        <Field label="Server address" hint="Your SearXNG, with its JSON format turned on.">
          <Input type="url" required value={baseUrl} onChange={(event) => setBaseUrl(event.target.value)} />
        </Field>
      ) : (
        <Field label="API key" hint="It is stored encrypted and never shown again.">
          <Input
            type="password"
            required
            value={apiKey}
            onChange={(event) => setApiKey(event.target.value)}
          />
        </Field>
      )}
      <Problem error={save.error} />
      <Button type="submit" look="primary" className="self-start" busy={save.isPending}>
        Save
      </Button>
    </Form>
  );
}

export default function Search() {
  return (
    <Section title="Web search" hint="The service that your bots search the web with.">
      <Loaded read={useRead('getSearch')}>{({ service }) => <SearchForm service={service} />}</Loaded>
    </Section>
  );
}
