import { Copy, Download, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { useApp } from '../../app/app.ts';
import { type BotIdentity, useAction } from '../../app/hooks.ts';
import { useCreateBot } from '../../setup/create-bot.ts';
import { Button } from '../../ui/button.tsx';
import { FormDialog } from '../../ui/dialog.tsx';
import { downloadJson } from '../../ui/download.ts';
import { Field, Input } from '../../ui/form.tsx';
import { Row, Rows, Section } from '../../ui/layout.tsx';
import { Problem } from '../../ui/status.tsx';
import { useAgent } from '../profile.tsx';

export function DeleteBot({ bot: { id, name } }: { bot: BotIdentity }) {
  const { drafts } = useApp();
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState<string>();
  const remove = useAction(
    async (client) => {
      await client.deleteAgent({ id });
      // A later bot may get the same id.
      drafts.setState({ [`studio ${id}`]: undefined });
      navigate('/bots');
    },
    { inline: true },
  );
  return (
    <Row title="Delete" detail="Its conversations and secrets go. Its working folder and audit entries stay.">
      <Button look="danger" icon={Trash2} onClick={() => setTyped('')}>
        Delete
      </Button>
      {typed !== undefined && (
        <FormDialog
          title={`Delete ${name}?`}
          submit="Delete for good"
          danger
          disabled={typed.trim().toLowerCase() !== name.toLowerCase()}
          action={remove}
          onClose={() => setTyped(undefined)}
        >
          <p>Its conversations and secrets cannot be brought back.</p>
          <Field label={`Type “${name}” to confirm`}>
            <Input value={typed} onChange={(event) => setTyped(event.target.value)} />
          </Field>
        </FormDialog>
      )}
    </Row>
  );
}

export function Manage() {
  const agent = useAgent();
  const { id } = agent;
  const { client } = useApp();
  const duplicate = useCreateBot(async () => ({
    ...(await client.exportAgent({ id })),
    name: `${agent.name.slice(0, 95)} copy`,
  }));
  const exporting = useAction(async () =>
    downloadJson(await client.exportAgent({ id }), `${id}.otterbot.json`),
  );
  return (
    <Section title="Manage">
      <Problem error={duplicate.error} />
      <Rows>
        <Row
          title="Duplicate"
          detail="A new bot with the same saved settings, without secrets or conversations."
        >
          <Button icon={Copy} busy={duplicate.isPending} onClick={() => duplicate.mutate()}>
            Duplicate
          </Button>
        </Row>
        <Row title="Export" detail="A file to import on the Roster of any OtterBot. It holds no secret.">
          <Button icon={Download} onClick={() => exporting.mutate()}>
            Export
          </Button>
        </Row>
        <DeleteBot bot={agent} />
      </Rows>
    </Section>
  );
}
