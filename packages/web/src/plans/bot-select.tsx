import { useRead } from '../app/hooks.ts';
import { Select } from '../ui/form.tsx';

export function BotSelect({ value, onChange }: { value: string; onChange(agentId: string): void }) {
  const bots = useRead('listAgents').data?.items ?? [];
  return (
    <Select required value={value} onChange={({ target }) => onChange(target.value)}>
      {!bots.some(({ id }) => id === value) && <option value="">Choose a bot</option>}
      {bots.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </Select>
  );
}
