import { api, type BackupSettings, type BackupState } from '@otterbot/shared';
import { Archive, Download } from 'lucide-react';
import { useState } from 'react';
import { linkTo } from '../app/credential.ts';
import { useAction, useRead } from '../app/hooks.ts';
import { Button, buttonClass } from '../ui/button.tsx';
import { Command } from '../ui/command.tsx';
import { Field, Form, Input, Switch } from '../ui/form.tsx';
import { formatBytes } from '../ui/format.ts';
import { Row, Rows, Section } from '../ui/layout.tsx';
import { Loaded, Notice, Problem } from '../ui/status.tsx';
import { Ago } from '../ui/time.tsx';

function Schedule({ settings, folder }: BackupState) {
  const [typed, setTyped] = useState<{ keep: string; folder: string }>();
  const shown = typed ?? { keep: String(settings.keep), folder: settings.folder ?? '' };
  const put = (change: Partial<BackupSettings>) => ({ body: { ...settings, ...change } });
  const setDaily = useAction((client, daily: boolean) => client.putBackupSettings(put({ daily })));
  const save = useAction(
    async (client) => {
      await client.putBackupSettings(
        put({ keep: Number(shown.keep), folder: shown.folder.trim() || undefined }),
      );
      setTyped(undefined);
    },
    { inline: true, done: 'Saved' },
  );
  const field = (name: keyof typeof shown) => ({
    value: shown[name],
    onChange: ({ target }: { target: HTMLInputElement }) => setTyped({ ...shown, [name]: target.value }),
  });
  return (
    <Section title="Schedule" hint="A folder on another disk also protects you if this one fails.">
      <Rows>
        <Row title="Back up every day" detail="A day on which nothing changed is skipped.">
          <Switch
            aria-label="Back up every day"
            checked={setDaily.isPending ? setDaily.variables : settings.daily}
            onChange={({ target }) => setDaily.mutate(target.checked)}
          />
        </Row>
      </Rows>
      <Form className="grid items-end sm:grid-cols-[1fr_8rem_auto]" onSubmit={() => save.mutate()}>
        <Field label="Folder">
          <Input {...field('folder')} placeholder={settings.folder ? 'The usual one' : folder} />
        </Field>
        <Field label="How many to keep">
          <Input {...field('keep')} type="number" required min={1} max={365} />
        </Field>
        <Button type="submit" className="h-9" busy={save.isPending} disabled={!typed}>
          Save
        </Button>
      </Form>
      <Problem error={save.error} />
    </Section>
  );
}

function BackupList({ items, isRunning, problem }: BackupState) {
  const take = useAction((client) => client.createBackup(), { inline: true, done: 'Backed up' });
  const trouble = take.error?.message ?? problem;
  const leftOut = take.data?.leftOut ?? [];
  const action = (
    <Button icon={Archive} busy={isRunning || take.isPending} onClick={() => take.mutate()}>
      Back up now
    </Button>
  );
  return (
    <Section title="Backups" hint="Each is one encrypted file, taken while the bots work." action={action}>
      {trouble && <Notice tone="danger">The last backup failed. {trouble}</Notice>}
      {leftOut.length > 0 && <Notice tone="warn">{['Left out:', ...leftOut].join('\n')}</Notice>}
      <Rows empty="There is no backup yet.">
        {items.map(({ name, bytes, createdAt }) => (
          <Row key={name} title={<Ago at={createdAt} />} detail={`${formatBytes(bytes)} · ${name}`}>
            <a href={linkTo(api.downloadBackup, { name })} download={name} className={buttonClass()}>
              <Download /> Download
            </a>
          </Row>
        ))}
      </Rows>
    </Section>
  );
}

export default function Backups() {
  return (
    <Loaded read={useRead('getBackups')}>
      {(state) => (
        <>
          <Section
            title="Keep a copy of your key"
            hint="No backup opens without it. Run this on OtterBot's machine, and save what it prints in your password manager, apart from the backups."
          >
            <Command text="otterbot key show" />
            <p className="wrap-anywhere text-muted text-sm">The key is in {state.keySource}.</p>
          </Section>
          <BackupList {...state} />
          <Schedule {...state} />
          <Section
            title="Restore"
            hint="With OtterBot stopped. It asks before it replaces anything. Unfinished work and routines come back paused, and old cards void."
          >
            <Command text="otterbot restore FILE" />
          </Section>
        </>
      )}
    </Loaded>
  );
}
