import { z } from 'zod';
import type { Endpoints } from './endpoint.ts';

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}

export const Settings = z.strictObject({
  timezone: z.string().refine(isTimeZone, 'use an IANA time zone, such as Europe/Berlin'),
});
export type Settings = z.infer<typeof Settings>;

export const settingsEndpoints = {
  getSettings: { method: 'GET', path: '/api/settings', summary: 'Read the settings', reply: Settings },
  updateSettings: {
    method: 'PATCH',
    path: '/api/settings',
    summary: 'Change the settings',
    body: Settings.partial(),
    reply: Settings,
  },
} as const satisfies Endpoints;
