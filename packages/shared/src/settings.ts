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

const Tokens = z.int().positive();
const Dollars = z.number().positive();

export const DailyBudget = z.strictObject({
  tokensPerDay: Tokens.default(200_000_000),
  dollarsPerDay: Dollars.default(50),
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
    summary: 'Change the settings. What is left out stays as it is',
    body: z
      .strictObject({
        budget: z.strictObject({ tokensPerDay: Tokens, dollarsPerDay: Dollars }).partial(),
        timezone: TimeZone,
      })
      .partial(),
    reply: Settings,
  },
} as const satisfies Endpoints;
