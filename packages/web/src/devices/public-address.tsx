import { useState } from 'react';
import { useAction } from '../app/hooks.ts';
import { Button } from '../ui/button.tsx';
import { Segments } from '../ui/choices.tsx';
import { Command } from '../ui/command.tsx';
import { Field, Form, Input } from '../ui/form.tsx';
import { Panel } from '../ui/layout.tsx';
import { Problem } from '../ui/status.tsx';

const WAYS = {
  tailscale: {
    label: 'Tailscale Serve',
    first:
      'Install Tailscale on this machine and on the phone, and sign both in. Only your own devices can then reach OtterBot.',
    command: (port: string) => `tailscale serve --bg ${port}`,
    example: 'https://machine.tailnet.ts.net',
  },
  caddy: {
    label: 'Caddy',
    first:
      'Point a domain at this machine, open ports 80 and 443, and install Caddy. Anyone can then reach the sign-in page.',
    command: (port: string) => `caddy reverse-proxy --from otter.example.com --to 127.0.0.1:${port}`,
    example: 'https://otter.example.com',
  },
};
type Way = keyof typeof WAYS;
const OPTIONS = Object.entries(WAYS).map(([value, { label }]) => ({ value: value as Way, label }));

/** Walks through putting an HTTPS proxy in front of the server. */
export function PublicAddress() {
  const [way, setWay] = useState<Way>('tailscale');
  const [url, setUrl] = useState('');
  const save = useAction((client) => client.setPublicUrl({ body: { url } }), { inline: true });
  const { first, command, example } = WAYS[way];
  return (
    <Panel className="p-4">
      <Form onSubmit={() => save.mutate()}>
        <Segments label="Proxy" value={way} options={OPTIONS} onChange={setWay} />
        <p>{first} Run this where OtterBot runs:</p>
        <Command text={command(location.port || '7717')} />
        <div className="flex items-end gap-2">
          <Field label="The address that it serves" className="flex-1">
            <Input
              required
              inputMode="url"
              placeholder={example}
              value={url}
              onChange={({ target }) => setUrl(target.value)}
            />
          </Field>
          <Button type="submit" look="primary" className="h-9" busy={save.isPending}>
            Save
          </Button>
        </div>
        <Problem error={save.error} />
      </Form>
    </Panel>
  );
}
