import type { ModelFacts, Provider } from '@otterbot/shared';
import { useState } from 'react';
import { useAction } from '../app/hooks.ts';
import { FormDialog } from '../ui/dialog.tsx';
import { Field, Input } from '../ui/form.tsx';
import { ModelField } from './model-picker.tsx';
import { putProvider } from './use-providers.ts';

type Price = NonNullable<ModelFacts['price']>;

const PARTS: { part: keyof Price; label: string; required?: true }[] = [
  { part: 'input', label: 'Input', required: true },
  { part: 'output', label: 'Output', required: true },
  { part: 'cacheRead', label: 'Cache read' },
  { part: 'cacheWrite', label: 'Cache write' },
];

export function PriceDialog(props: { agentId?: string; provider: Provider; onClose(): void }) {
  const { name, hasKey: _, models, ...settings } = props.provider;
  const [model, setModel] = useState('');
  const [typed, setTyped] = useState<Record<string, string>>({});
  const textOf = (part: keyof Price) =>
    typed[`${model} ${part}`] ?? String(models?.[model]?.price?.[part] ?? '');
  const save = useAction(
    (client) => {
      const given = PARTS.filter(({ part }) => textOf(part) !== '');
      const price = Object.fromEntries(given.map(({ part }) => [part, Number(textOf(part))])) as Price;
      const body = { ...settings, models: { ...models, [model]: { ...models?.[model], price } } };
      return putProvider(client, props.agentId, name, body);
    },
    { inline: true, done: 'Price saved' },
  );
  return (
    <FormDialog title={`Prices at ${name}`} submit="Save" action={save} onClose={props.onClose}>
      <ModelField
        label="Model"
        suggest
        agentId={props.agentId}
        provider={name}
        value={model}
        onChange={setModel}
      />
      <p className="text-muted text-sm">
        US dollars per million tokens, from the next call on. Use 0 for a free model.
      </p>
      <div className="grid grid-cols-2 gap-3">
        {PARTS.map(({ part, label, required }) => (
          <Field key={part} label={label}>
            <Input
              type="number"
              min={0}
              step="any"
              required={required}
              value={textOf(part)}
              onChange={(event) => setTyped({ ...typed, [`${model} ${part}`]: event.target.value })}
            />
          </Field>
        ))}
      </div>
    </FormDialog>
  );
}
