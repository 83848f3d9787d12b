import type { ReactNode } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { useRead } from '../app/hooks.ts';
import { Select } from '../ui/form.tsx';
import { Tabs } from '../ui/layout.tsx';

const VIEWS = [
  { href: '/activity', label: 'Log' },
  { href: '/activity/bus', label: 'Bus' },
  { href: '/activity/subagents', label: 'Subagents' },
];

/** A filter lives in the URL, so that it can be linked to. */
export function useFilter() {
  const [params, setParams] = useSearchParams();
  function setFilter(field: string, value: string) {
    const next = new URLSearchParams(params);
    if (value) next.set(field, value);
    else next.delete(field);
    setParams(next);
  }
  return [Object.fromEntries(params) as Partial<Record<string, string>>, setFilter] as const;
}

export function FilterSelect({
  field,
  label,
  children,
}: {
  field: string;
  label: string;
  children: ReactNode;
}) {
  const [filter, setFilter] = useFilter();
  return (
    <Select
      aria-label={label}
      className="flex-1 sm:w-44 sm:flex-none"
      value={filter[field] ?? ''}
      onChange={(event) => setFilter(field, event.target.value)}
    >
      {children}
    </Select>
  );
}

/** Activity's views, the filter by bot that they all have, and then a view's own filters. */
export function FilterBar({ children }: { children?: ReactNode }) {
  const [location] = useLocation();
  const bots = useRead('listAgents').data?.items ?? [];
  return (
    <div className="flex flex-wrap items-center gap-2">
      <Tabs
        label="Activity"
        className="mr-2 max-sm:w-full"
        tabs={VIEWS.map((view) => ({ ...view, current: view.href === location }))}
      />
      <FilterSelect field="agentId" label="Bot">
        <option value="">All bots</option>
        {bots.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </FilterSelect>
      {children}
    </div>
  );
}
