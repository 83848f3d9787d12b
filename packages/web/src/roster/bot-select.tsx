import { useRead } from '../app/hooks.ts';
import { Select } from '../ui/form.tsx';

interface BotSelectProps {
  value: string;
  disabled?: boolean;
  onChange(agentId: string): void;
}

export function BotSelect({ value, disabled, onChange }: BotSelectProps) {
  const bots = useRead('listAgents').data?.items ?? [];
  return (
    <Select required disabled={disabled} value={value} onChange={({ target }) => onChange(target.value)}>
      {!bots.some(({ id }) => id === value) && <option value="">Choose a bot</option>}
      {bots.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </Select>
  );
}
