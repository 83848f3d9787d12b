import type { Routine, Series } from '@otterbot/shared';
import { useRead } from '../app/hooks.ts';
import { Panel, Section } from '../ui/layout.tsx';
import { Problem } from '../ui/status.tsx';
import { formatIn, formatMoment } from './words.ts';

const MOST_DOTS = 60;
const formatValue = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 12 });

/** Where a value lies between the least and the greatest, from 0 to 100. */
function scaleOf(values: number[]) {
  const [least, greatest] = [Math.min(...values), Math.max(...values)];
  return {
    least,
    greatest,
    at: (value: number) => (100 * (value - least)) / (greatest - least) || (least === greatest ? 50 : 0),
  };
}

function Chart({ series: { name, points }, routine }: { series: Series; routine: Routine }) {
  const limits = routine.alerts
    .filter((alert) => alert.name.toLowerCase() === name.toLowerCase())
    .flatMap(({ above, below }) => Object.entries({ above, below }))
    .flatMap(([side, value]) =>
      value === undefined ? [] : { label: `${side} ${formatValue(value)}`, value },
    );
  const x = scaleOf(points.map(({ at }) => Date.parse(at)));
  const y = scaleOf([...points, ...limits].map(({ value }) => value));
  const placed = points.map((point) => ({
    ...point,
    left: x.at(Date.parse(point.at)),
    top: 100 - y.at(point.value),
  }));
  const dayOf = (time: number) =>
    formatIn(routine.timezone, new Date(time).toISOString(), { dateStyle: 'medium' });
  return (
    <Panel className="p-4">
      <figure aria-label={name} className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-3 text-muted text-xs">
        <figcaption className="wrap-anywhere col-span-2 text-sm">
          {name}
          {limits.length > 0 && ` · alert ${limits.map(({ label }) => label).join(' or ')}`}
          <span className="block font-semibold text-ink text-xl tabular-nums">
            {formatValue(points.at(-1)?.value ?? 0)}
          </span>
        </figcaption>
        <div className="-my-2 flex flex-col justify-between text-right tabular-nums">
          <span>{formatValue(y.greatest)}</span>
          <span>{formatValue(y.least)}</span>
        </div>
        <div className="relative h-28 border-y text-series-1">
          {limits.map(({ label, value }) => (
            <div
              key={label}
              className="absolute inset-x-0 border-warn border-t border-dashed"
              style={{ top: `${100 - y.at(value)}%` }}
            />
          ))}
          <svg
            aria-hidden="true"
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            className="absolute size-full overflow-visible"
          >
            <polyline
              points={placed.map(({ left, top }) => `${left},${top}`).join(' ')}
              className="fill-none stroke-2 stroke-current"
              strokeLinejoin="round"
              vectorEffect="non-scaling-stroke"
            />
          </svg>
          {placed.slice(placed.length > MOST_DOTS ? -1 : 0).map(({ at, value, left, top }) => {
            const label = `${formatMoment(routine.timezone, at)}: ${formatValue(value)}`;
            return (
              <span
                key={at}
                role="img"
                aria-label={label}
                title={label}
                className="-translate-1/2 absolute size-2 rounded-full bg-current"
                style={{ left: `${left}%`, top: `${top}%` }}
              />
            );
          })}
        </div>
        <div className="col-start-2 flex justify-between">
          <span>{dayOf(x.least)}</span>
          <span>{dayOf(x.greatest)}</span>
        </div>
      </figure>
    </Panel>
  );
}

export function Charts({ routine }: { routine: Routine }) {
  const { data, error, refetch } = useRead('listSeries', { id: routine.id });
  if (!data?.items.length) return <Problem error={error} retry={refetch} />;
  return (
    <Section title="Numbers">
      <div className="grid gap-3 lg:grid-cols-[repeat(auto-fit,minmax(20rem,1fr))]">
        {data.items.map((series) => (
          <Chart key={series.name} series={series} routine={routine} />
        ))}
      </div>
    </Section>
  );
}
