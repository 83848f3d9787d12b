import type { FiringStatus, Routine } from '@otterbot/shared';
import { CalendarX, Moon } from 'lucide-react';
import { WORK_STATES } from '../plans/states.ts';
import { capitalise } from '../ui/format.ts';
import type { StatusLook } from '../ui/status.tsx';

export const STATUS_LOOKS: Record<FiringStatus, StatusLook> = {
  ...WORK_STATES,
  quiet: { label: 'Nothing to say', tone: 'neutral', icon: Moon },
  missed: { label: 'Missed', tone: 'warn', icon: CalendarX },
};

export const routinePath = (id: string) => `/routines/${encodeURIComponent(id)}`;

export function formatIn(timeZone: string, at: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(at).toLocaleString(undefined, { ...options, timeZone });
}

/** "Mon 11 Jan, 09:00", with the year if it is another. */
export function formatMoment(timeZone: string, at: string): string {
  const year = new Date(at).getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  const day = { weekday: 'short', day: 'numeric', month: 'short', year } as const;
  return formatIn(timeZone, at, { ...day, hour: 'numeric', minute: '2-digit' });
}

export function describeTrigger({ trigger, schedule = '' }: Routine): string {
  switch (trigger.kind) {
    case 'schedule':
      return capitalise(schedule);
    case 'webhook':
      return 'On a webhook';
    case 'mail':
      return 'On new mail';
    case 'page':
      return `When ${trigger.url} changes`;
    case 'file':
      return `When ${trigger.path} changes`;
    case 'command':
      return `When the output of ${trigger.command} changes`;
  }
}
