import type { Alert } from '@otterbot/shared';
import { BellPlus, X } from 'lucide-react';
import { Button, IconButton } from '../ui/button.tsx';
import { Field, Input } from '../ui/form.tsx';

export type AlertDraft = Record<'key' | 'name' | 'above' | 'below', string>;

export function toDraft({ name, above, below }: Alert): AlertDraft {
  return { key: String(Math.random()), name, above: String(above ?? ''), below: String(below ?? '') };
}

export function toAlert({ name, above, below }: AlertDraft): Alert {
  return { name, above: above ? Number(above) : undefined, below: below ? Number(below) : undefined };
}

export function AlertFields({
  value,
  onChange,
}: {
  value: AlertDraft[];
  onChange(alerts: AlertDraft[]): void;
}) {
  const bind = (alert: AlertDraft, field: keyof AlertDraft) => ({
    value: alert[field],
    onChange: (event: { target: { value: string } }) =>
      onChange(value.with(value.indexOf(alert), { ...alert, [field]: event.target.value })),
  });
  return (
    <div className="flex flex-col gap-3">
      {value.map((alert) => (
        <div key={alert.key} className="grid grid-cols-[2fr_1fr_1fr_auto] items-end gap-2">
          <Field label="Number">
            <Input required placeholder="Unpaid total" {...bind(alert, 'name')} />
          </Field>
          <Field label="Above">
            <Input type="number" step="any" required={!alert.below} {...bind(alert, 'above')} />
          </Field>
          <Field label="Below">
            <Input type="number" step="any" {...bind(alert, 'below')} />
          </Field>
          <IconButton
            label="Remove the alert"
            icon={X}
            onClick={() => onChange(value.filter((each) => each !== alert))}
          />
        </div>
      ))}
      <Button
        icon={BellPlus}
        className="self-start"
        onClick={() => onChange([...value, toDraft({ name: '' })])}
      >
        Alert on a number
      </Button>
    </div>
  );
}
