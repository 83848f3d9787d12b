import type { Agent } from '@otterbot/shared';
import { useState } from 'react';
import { useApp } from '../app/app.ts';
import { useAction, useDraft, useRead } from '../app/hooks.ts';
import { botPath } from '../app/paths.ts';
import type { BotViewProps } from '../bot/view-props.ts';
import { Button } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { Page, Rows, SideTabs } from '../ui/layout.tsx';
import { Loaded, Problem } from '../ui/status.tsx';
import { type Edits, patchOf } from './edits.ts';
import { ProfileContext } from './profile.tsx';
import { DeleteBot } from './tabs/manage.tsx';
import { STUDIO_TABS } from './tabs.ts';

function Editor({ agent, tab }: { agent: Agent; tab?: string }) {
  const { id } = agent;
  const { queries } = useApp();
  const [edits = {}, setEdits, currentEdits] = useDraft<Edits>(`studio ${id}`);
  const [discards, setDiscards] = useState(0);
  const current = STUDIO_TABS.find((each) => each.id === tab) ?? STUDIO_TABS[0];
  const tabs = STUDIO_TABS.map((each) => ({
    ...each,
    href: botPath(id, 'studio', each.id),
    current: each === current,
  }));
  const unsaved = Object.keys(edits).length > 0;
  const save = useAction(
    async (client) => {
      queries.setQueryData(['getAgent', { id }], await client.updateAgent({ id, body: patchOf(edits) }));
      // What was typed while it saved is still to be saved.
      const later = Object.entries(currentEdits() ?? {}).filter(([path, value]) => value !== edits[path]);
      setEdits(later.length > 0 ? Object.fromEntries(later) : undefined);
    },
    { inline: true, done: 'Saved' },
  );
  function discard() {
    setEdits(undefined);
    setDiscards(discards + 1);
    save.reset();
  }
  return (
    <SideTabs label="Studio" tabs={tabs}>
      <Form className="min-h-0 flex-1 gap-0" onSubmit={() => unsaved && save.mutate()}>
        <ProfileContext value={{ agent, edits, setEdits }}>
          <Page key={`${current.id} ${discards}`} className="max-w-3xl">
            <current.component />
          </Page>
        </ProfileContext>
        {unsaved && (
          <div className="flex flex-col gap-2 border-t bg-surface px-4 py-3">
            <Problem error={save.error} />
            <div className="flex items-center gap-2">
              <p className="flex-1 text-muted text-sm">Unsaved changes</p>
              <Button onClick={discard}>Discard</Button>
              <Button type="submit" look="primary" busy={save.isPending}>
                Save
              </Button>
            </div>
          </div>
        )}
      </Form>
    </SideTabs>
  );
}

export default function Studio({ bot, item }: BotViewProps) {
  const broken = bot.state === 'broken';
  const agent = useRead('getAgent', { id: bot.id }, { enabled: !broken });
  if (!broken) return <Loaded read={agent}>{(data) => <Editor agent={data} tab={item} />}</Loaded>;
  return (
    <Page className="max-w-3xl gap-4">
      <p>Correct the file in an editor, and this bot works again.</p>
      <Rows>
        <DeleteBot bot={bot} />
      </Rows>
    </Page>
  );
}
