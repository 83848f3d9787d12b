import type { ComponentProps } from 'react';
import { Select } from './form.tsx';

type Props = Omit<ComponentProps<'select'>, 'onChange'> & { value: string; onChange(zone: string): void };

export function ZoneSelect({ onChange, ...rest }: Props) {
  const zones = new Set([rest.value, 'UTC', ...Intl.supportedValuesOf('timeZone')]);
  return (
    <Select {...rest} onChange={(event) => onChange(event.target.value)}>
      {[...zones].sort().map((zone) => (
        <option key={zone}>{zone}</option>
      ))}
    </Select>
  );
}
