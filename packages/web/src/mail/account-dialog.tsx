import {
  MAIL_PRESETS,
  type MailAccount,
  type MailAccountInput,
  type MailPreset,
  MailPresetName,
  presetFor,
} from '@otterbot/shared';
import { type ComponentProps, useState } from 'react';
import { useAction } from '../app/hooks.ts';
import { useAgent } from '../studio/profile.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Field, Input, Options, Select } from '../ui/form.tsx';
import { OutLink } from '../ui/out-link.tsx';
import { blankServer, ServerFields } from './server-fields.tsx';

function Guide({ steps, link }: MailPreset) {
  return (
    <div className="flex flex-col gap-2 rounded-xl bg-wash px-3.5 py-3 text-sm">
      <ol className={steps.length > 1 ? 'list-decimal space-y-1 pl-4' : undefined}>
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <OutLink href={link} className="flex items-center gap-1.5 font-medium text-accent" />
    </div>
  );
}

export function AccountDialog({
  account,
  onSaved,
  onClose,
}: {
  account?: MailAccount;
  onSaved(account: MailAccount): void;
  onClose(): void;
}) {
  const agent = useAgent();
  const [texts, setTexts] = useState({
    address: account?.address ?? agent.email ?? '',
    name: account ? account.name : agent.name,
    user: account?.user,
    password: '',
    ownerAddress: account?.ownerAddress,
    ...account?.microsoft,
  });
  const [chosen, setChosen] = useState<string | undefined>(account && (account.preset ?? ''));
  const [imap, setImap] = useState(account?.imap ?? blankServer('IMAP'));
  const [smtp, setSmtp] = useState(account?.smtp ?? blankServer('SMTP'));
  const preset = MailPresetName.safeParse(chosen ?? presetFor(texts.address)).data;
  const byCode = preset === 'microsoft' || (!preset && Boolean(account?.microsoft));

  function bodyOf(): MailAccountInput {
    const { name, user, password, ownerAddress, clientId = '', authority } = texts;
    return {
      ...{ preset, name, user: user || undefined, ownerAddress: ownerAddress || undefined },
      ...((!preset || preset === account?.preset) && { imap, smtp }),
      ...(byCode
        ? { microsoft: { clientId, authority: authority || undefined } }
        : { password: password || undefined }),
    };
  }
  const save = useAction(
    async (client) =>
      onSaved(await client.putMailAccount({ id: agent.id, address: texts.address, body: bodyOf() })),
    { inline: true },
  );
  const input = (key: keyof typeof texts, props?: ComponentProps<'input'>) => (
    <Input
      spellCheck={false}
      value={texts[key] ?? ''}
      onChange={(event) => setTexts({ ...texts, [key]: event.target.value })}
      {...props}
    />
  );
  return (
    <FormDialog
      title={account?.address ?? 'Add a mail account'}
      submit="Save and test"
      action={save}
      onClose={onClose}
    >
      <div className="grid gap-4 sm:grid-cols-2 sm:gap-2">
        <Field label="Address">
          {input('address', { type: 'email', required: true, disabled: Boolean(account) })}
        </Field>
        <Field label="Sender's name">{input('name')}</Field>
      </div>
      <Field label="Host">
        <Select value={preset ?? ''} onChange={(event) => setChosen(event.target.value)}>
          <Options of={MAIL_PRESETS} />
          <option value="">Another (IMAP and SMTP)</option>
        </Select>
      </Field>
      {preset ? (
        <Guide {...MAIL_PRESETS[preset]} />
      ) : (
        <>
          <ServerFields protocol="IMAP" server={imap} onChange={setImap} />
          <ServerFields protocol="SMTP" server={smtp} onChange={setSmtp} />
          <Field label="User name">{input('user', { placeholder: 'The address' })}</Field>
        </>
      )}
      {byCode ? (
        <>
          <Field label="Client ID">{input('clientId', { required: true })}</Field>
          <Field label="Authority" hint="Only for an app that belongs to one organisation.">
            {input('authority', { type: 'url', placeholder: 'https://login.microsoftonline.com/TENANT' })}
          </Field>
        </>
      ) : (
        <Field
          label={preset ? 'App password' : 'Password'}
          hint="It is stored encrypted. The bot never sees it."
        >
          {input('password', { type: 'password', required: !account, placeholder: account && 'Unchanged' })}
        </Field>
      )}
      <Field
        label="Your own address"
        hint="Optional. Mail to you alone needs no card, so a routine can report to you."
      >
        {input('ownerAddress', { type: 'email' })}
      </Field>
    </FormDialog>
  );
}
