import { cn } from './cn.ts';

const SERIES_FILLS = [
  'bg-series-1',
  'bg-series-2',
  'bg-series-3',
  'bg-series-4',
  'bg-series-5',
  'bg-series-6',
];

export const MOST_SERIES = SERIES_FILLS.length;

export interface Bar {
  label: string;
  /** Shown on hover, and read out. */
  description: string;
  /** One for each series. */
  values: number[];
}

/** A round number at or above `value`, for the top of an axis. */
function roundUp(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(value));
  return unit * ([1, 2, 3, 4, 6, 8].find((step) => step * unit >= value) ?? 10);
}

/** Stacked bars, with a legend. */
export function BarChart(props: {
  label: string;
  series: string[];
  bars: Bar[];
  format(value: number): string;
}) {
  const { series, bars } = props;
  const top = roundUp(
    Math.max(...bars.map(({ values }) => values.reduce((sum, value) => sum + value, 0))) || 1,
  );
  const ticks = [bars[0], bars[Math.floor(bars.length / 2)], bars.at(-1)];
  return (
    <figure aria-label={props.label} className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-2 text-muted text-xs">
      <div aria-hidden className="-my-2 flex flex-col justify-between text-right tabular-nums">
        {[top, top / 2, 0].map((value) => (
          <span key={value}>{props.format(value)}</span>
        ))}
      </div>
      <div className="relative flex h-48 min-w-0 border-y">
        <div className="absolute inset-x-0 top-1/2 border-t" />
        {bars.map(({ label, description, values }) => (
          <div
            key={label}
            role="img"
            aria-label={description}
            title={description}
            className="relative flex min-w-0 flex-1 flex-col-reverse items-center hover:bg-wash"
          >
            {values.map(
              (value, index) =>
                value > 0 && (
                  <div
                    // biome-ignore lint/suspicious/noArrayIndexKey: a series is known by its place
                    key={index}
                    className={cn('min-h-px w-3/4 max-w-12 last:rounded-t-sm', SERIES_FILLS[index])}
                    style={{ height: `${(100 * value) / top}%` }}
                  />
                ),
            )}
          </div>
        ))}
      </div>
      <div aria-hidden className="col-start-2 flex justify-between">
        {ticks.map((bar) => (
          <span key={bar?.label}>{bar?.label}</span>
        ))}
      </div>
      <figcaption className="col-span-2 mt-1 flex flex-wrap gap-x-4 gap-y-1">
        {series.map((name, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a series is known by its place
          <span key={index} className="wrap-anywhere flex items-center gap-1.5">
            <span className={cn('size-2.5 shrink-0 rounded-sm', SERIES_FILLS[index])} />
            {name}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
