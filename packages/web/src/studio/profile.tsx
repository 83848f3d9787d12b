import type { Agent } from '@otterbot/shared';
import { type ComponentProps, createContext, use, useState } from 'react';
import { Field, type FieldProps, Input, NumberInput } from '../ui/form.tsx';
import { splitList } from '../ui/format.ts';
import { type Edits, valueAt } from './edits.ts';

export const ProfileContext = createContext<
  { agent: Agent; edits: Edits; setEdits(edits: Edits): void } | undefined
>(undefined);

function useProfile() {
  const profile = use(ProfileContext);
  if (!profile) throw new Error('A Studio tab needs a ProfileContext above it.');
  return profile;
}

/** The bot as it is stored. */
export function useAgent(): Agent {
  return useProfile().agent;
}

/** One field of the bot, with its unsaved change. Setting `undefined` asks for the field's default. */
export function useSetting<Value>(path: string) {
  const { agent, edits, setEdits } = useProfile();
  const stored = valueAt(agent, path);
  function set(value: Value | undefined) {
    const { [path]: _, ...others } = edits;
    setEdits(
      JSON.stringify(value) === JSON.stringify(stored) ? others : { ...others, [path]: value ?? null },
    );
  }
  return [((path in edits ? edits[path] : stored) ?? undefined) as Value | undefined, set] as const;
}

/** A list of the bot's, and the props of the field in which it is typed. */
export function useListSetting(path: string, separator: string) {
  const [list = [], setList] = useSetting<string[]>(path);
  // The text as typed, with its gaps, for as long as it means the same list.
  const [typed, setTyped] = useState('');
  const input = {
    value: splitList(typed).join() === list.join() ? typed : list.join(separator),
    onChange({ target }: { target: { value: string } }) {
      setTyped(target.value);
      setList(splitList(target.value));
    },
  };
  return [list, input] as const;
}

/** A text or number field of the bot. Left empty, it goes back to its default. */
export function Setting({
  path,
  label,
  hint,
  ...input
}: FieldProps & ComponentProps<'input'> & { path: string }) {
  const [value, set] = useSetting<string | number>(path);
  const [Control, parse] = input.type === 'number' ? [NumberInput, Number] : [Input, String];
  return (
    <Field label={label} hint={hint}>
      <Control
        {...input}
        value={value ?? ''}
        onChange={({ target }) => set(target.value === '' ? undefined : parse(target.value))}
      />
    </Field>
  );
}
