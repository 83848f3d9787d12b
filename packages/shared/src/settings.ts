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

export const TimeZone = z.string().refine(isTimeZone, 'use an IANA time zone, such as Europe/Berlin');

export const DailyBudget = z.strictObject({
  tokensPerDay: z.int().positive().default(200_000_000),
  dollarsPerDay: z.number().positive().default(50),
});
export type DailyBudget = z.infer<typeof DailyBudget>;

export const Settings = z.strictObject({
  budget: DailyBudget.describe('For all bots together'),
  timezone: TimeZone,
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
