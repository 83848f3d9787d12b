import { useEffect, useState } from 'react';
import { useRead } from '../app/hooks.ts';
import { Field, Input } from '../ui/form.tsx';
import { ZoneSelect } from '../ui/zone-select.tsx';
import { formatMoment } from './words.ts';

interface Props {
  label: string;
  schedule: string;
  timezone: string;
  /** False for a stored schedule, since "in two hours" is not counted afresh. */
  previews: boolean;
  onChange(change: { schedule: string } | { timezone: string }): void;
}

const TYPING_MS = 300;

export function ScheduleFields({ label, schedule, timezone, previews, onChange }: Props) {
  const [typed, setTyped] = useState(schedule);
  useEffect(() => {
    const timer = setTimeout(() => setTyped(schedule), TYPING_MS);
    return () => clearTimeout(timer);
  }, [schedule]);
  const enabled = previews && typed.trim() !== '';
  const preview = useRead('previewSchedule', { body: { schedule: typed, timezone, count: 4 } }, { enabled });
  return (
    <div className="grid gap-x-4 gap-y-3 sm:grid-cols-2">
      <Field
        label={label}
        hint="Such as “weekdays at 5pm”, “the 1st of each month”, “in two hours”, or cron."
        problem={preview.error?.message}
      >
        <Input required value={schedule} onChange={(event) => onChange({ schedule: event.target.value })} />
      </Field>
      <Field label="Time zone">
        <ZoneSelect value={timezone} onChange={(zone) => onChange({ timezone: zone })} />
      </Field>
      <ol
        aria-label="Next times"
        aria-live="polite"
        className="flex flex-wrap gap-1.5 empty:hidden sm:col-span-2"
      >
        {enabled &&
          preview.data?.times.map((at) => (
            <li key={at} className="rounded-md bg-accent-soft px-2 py-1 text-accent text-xs tabular-nums">
              {formatMoment(timezone, at)}
            </li>
          ))}
      </ol>
    </div>
  );
}
