import type { UsageRow } from '@otterbot/shared';
import { ChartColumn } from 'lucide-react';
import { useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import { useBotLookup, useRead } from '../app/hooks.ts';
import { Header } from '../shell/header.tsx';
import { BarChart, MOST_SERIES } from '../ui/bar-chart.tsx';
import { buttonClass } from '../ui/button.tsx';
import { Segments } from '../ui/choices.tsx';
import { formatCount, formatDollars } from '../ui/format.ts';
import { Page, Panel, Section, Stat } from '../ui/layout.tsx';
import { Empty, Loaded, Notice } from '../ui/status.tsx';
import { daysUpTo, formatCacheHits, formatCost, type Total, totalOf } from './totals.ts';

const PERIODS = [7, 30, 90].map((value) => ({ value, label: `${value} days` }));

const MEASURES = [
  { value: 'dollars', label: 'Cost' },
  { value: 'tokens', label: 'Tokens' },
  { value: 'cachedTokens', label: 'Cache hits' },
] as const;
type Measure = (typeof MEASURES)[number]['value'];

const SPLITS = [
  { value: 'agentId', label: 'By bot' },
  { value: 'model', label: 'By model' },
] as const;
type Split = (typeof SPLITS)[number]['value'];

interface Group {
  key: string;
  name: string;
  rows: UsageRow[];
  total: Total;
}

function ByDay({ days, groups, measure }: { days: string[]; groups: Group[]; measure: Measure }) {
  const series: Pick<Group, 'name' | 'rows'>[] = [...groups];
  if (series.length > MOST_SERIES) {
    series.push({ name: 'Others', rows: series.splice(MOST_SERIES - 1).flatMap(({ rows }) => rows) });
  }
  const seriesByDay = series.map(({ rows }) => Map.groupBy(rows, ({ day }) => day));
  const bars = days.map((day) => {
    const rows = seriesByDay.map((byDay) => byDay.get(day) ?? []);
    const total = totalOf(rows.flat());
    const label = new Date(day).toLocaleDateString(undefined, {
      month: 'short',
      day: 'numeric',
      timeZone: 'UTC',
    });
    return {
      label,
      description: `${label}: ${formatCost(total)}, ${formatCount(total.tokens)} tokens, ${formatCount(total.cachedTokens)} from the cache`,
      values: rows.map((each) => totalOf(each)[measure]),
    };
  });
  const format = measure === 'dollars' ? formatDollars : formatCount;
  return (
    <BarChart label="Usage by day" series={series.map(({ name }) => name)} bars={bars} format={format} />
  );
}

function Breakdown({ heading, groups, measure }: { heading: string; groups: Group[]; measure: Measure }) {
  const most = groups[0]?.total[measure] || 1;
  return (
    <Section title={`By ${heading.toLowerCase()}`}>
      <Panel>
        <table className="w-full text-right text-sm tabular-nums [&_:is(td,th)]:px-2 [&_:is(td,th)]:py-2.5 sm:[&_:is(td,th)]:px-4">
          <thead className="text-muted text-xs [&_th]:font-medium">
            <tr>
              <th className="w-2/5 text-left">{heading}</th>
              <th className="max-sm:hidden">Calls</th>
              <th>Tokens</th>
              <th>Cache hits</th>
              <th className="w-1/5">Cost</th>
            </tr>
          </thead>
          <tbody>
            {groups.map(({ key, name, total }) => (
              <tr key={key} className="border-t">
                <th scope="row" className="wrap-anywhere text-left font-medium">
                  {name}
                  <div
                    className="mt-1 h-1 rounded-full bg-series-1"
                    style={{ width: `${(100 * total[measure]) / most}%` }}
                  />
                </th>
                <td className="max-sm:hidden">{formatCount(total.calls)}</td>
                <td>{formatCount(total.tokens)}</td>
                <td>{formatCacheHits(total)}</td>
                <td>{formatCost(total)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Panel>
    </Section>
  );
}

function Report({ rows, days }: { rows: UsageRow[]; days: string[] }) {
  const botOf = useBotLookup();
  const total = totalOf(rows);
  const [measure, setMeasure] = useState<Measure>(total.dollars > 0 ? 'dollars' : 'tokens');
  const [split, setSplit] = useState<Split>('agentId');
  const groupsBy = (field: Split): Group[] =>
    [...Map.groupBy(rows, (row) => row[field])]
      .map(([key, rows]) => ({
        key,
        name: field === 'agentId' ? botOf(key).name : key,
        rows,
        total: totalOf(rows),
      }))
      .sort((a, b) => b.total[measure] - a.total[measure]);
  const unpriced = new Set(rows.filter(({ dollars }) => dollars === null).map(({ model }) => model));
  const setPrices = (
    <Link href="/settings/providers" className={buttonClass()}>
      Set prices
    </Link>
  );
  return (
    <>
      <div className="flex flex-col gap-3">
        <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
          <div className="max-sm:col-span-2">
            <Stat label="Cost" value={formatCost(total)} detail={`${formatCount(total.calls)} model calls`} />
          </div>
          <Stat
            label="Tokens"
            value={formatCount(total.tokens)}
            detail={`${formatCount(total.inputTokens)} in, ${formatCount(total.outputTokens)} out`}
          />
          <Stat label="Cache hits" value={formatCacheHits(total)} detail="of the tokens sent" />
        </div>
        {unpriced.size > 0 && (
          <Notice action={setPrices}>No price is known for {[...unpriced].join(', ')}.</Notice>
        )}
      </div>
      <Section title="By day">
        <Panel className="flex flex-col gap-7 p-4">
          <div className="flex flex-wrap justify-between gap-2">
            <Segments label="Measure" options={MEASURES} value={measure} onChange={setMeasure} />
            <Segments label="Split" options={SPLITS} value={split} onChange={setSplit} />
          </div>
          <ByDay days={days} groups={groupsBy(split)} measure={measure} />
        </Panel>
      </Section>
      <Breakdown heading="Bot" groups={groupsBy('agentId')} measure={measure} />
      <Breakdown heading="Model" groups={groupsBy('model')} measure={measure} />
    </>
  );
}

export default function Usage() {
  const [params, setParams] = useSearchParams();
  const days = PERIODS.find(({ value }) => String(value) === params.get('days'))?.value ?? 30;
  const usage = useRead('getUsage', { query: { days } }, { keepPrevious: true });
  return (
    <>
      <Header title="Usage">
        <Segments
          label="Period"
          options={PERIODS}
          value={days}
          onChange={(value) => setParams({ days: `${value}` })}
        />
      </Header>
      <Page>
        <Loaded read={usage}>
          {({ items, today }) =>
            items.length > 0 ? (
              <Report rows={items} days={daysUpTo(today, days)} />
            ) : (
              <Empty icon={ChartColumn} title={`No model calls in the last ${days} days`}>
                Tokens, cache hits and cost appear here as your bots work.
              </Empty>
            )
          }
        </Loaded>
      </Page>
    </>
  );
}
