import { CopyButton } from '../ui/button.tsx';
import { Field, Input, Options, Select } from '../ui/form.tsx';

/** A trigger as it is typed. */
export type TriggerDraft = { kind: string } & Record<string, string | undefined>;

interface Blank {
  name: string;
  label: string;
  hint?: string;
  required?: true;
}

const ONLY: Blank = {
  name: 'only',
  label: 'Only lines with',
  hint: 'Optional. Leaves out clocks, counters and adverts.',
};

const KINDS: Record<string, { label: string; blanks: Blank[] }> = {
  schedule: { label: 'On a schedule', blanks: [] },
  page: { label: 'When a page changes', blanks: [{ name: 'url', label: 'Address', required: true }, ONLY] },
  file: {
    label: 'When a file or folder changes',
    blanks: [
      { name: 'path', label: 'Path', hint: 'In the working folder. End a folder with /.', required: true },
      ONLY,
    ],
  },
  command: {
    label: "When a command's output changes",
    blanks: [
      { name: 'command', label: 'Command', hint: "It runs on the bot's computer.", required: true },
      ONLY,
    ],
  },
  mail: {
    label: 'On new mail',
    blanks: [
      { name: 'from', label: 'Sender has', hint: 'Optional.' },
      { name: 'subject', label: 'Subject has', hint: 'Optional.' },
      { name: 'account', label: 'Account', hint: "Optional. By default, all the bot's accounts." },
      { name: 'folder', label: 'Folder', hint: 'Optional. By default, the inbox.' },
    ],
  },
  webhook: { label: 'On a webhook', blanks: [] },
};

const newSecret = () => `whsec_${btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(24))))}`;

export function TriggerFields({
  value,
  onChange,
}: {
  value: TriggerDraft;
  onChange(trigger: TriggerDraft): void;
}) {
  const choose = (kind: string) => onChange(kind === 'webhook' ? { kind, secret: newSecret() } : { kind });
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <Field label="Runs" className="sm:col-span-2">
        <Select value={value.kind} onChange={(event) => choose(event.target.value)}>
          <Options of={KINDS} />
        </Select>
      </Field>
      {KINDS[value.kind]?.blanks.map(({ name, label, hint, required }) => (
        <Field key={name} label={label} hint={hint}>
          <Input
            required={required}
            value={value[name] ?? ''}
            onChange={(event) => onChange({ ...value, [name]: event.target.value || undefined })}
          />
        </Field>
      ))}
      {value.kind === 'webhook' && (
        <Field
          label="Signing secret"
          hint="Copy it now, or paste the sender's own. It is not shown again."
          className="sm:col-span-2"
        >
          <div className="flex items-center gap-2">
            <Input
              className="font-mono"
              placeholder="Unchanged"
              value={value.secret ?? ''}
              onChange={(event) => onChange({ ...value, secret: event.target.value || undefined })}
            />
            {value.secret && <CopyButton text={value.secret} label="Copy the secret" />}
          </div>
        </Field>
      )}
    </div>
  );
}
