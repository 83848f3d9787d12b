import {
  Activity,
  CalendarClock,
  ChartColumn,
  ChartGantt,
  House,
  Inbox,
  type LucideIcon,
  Plus,
  Settings,
  Users,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { lazy } from '../app/lazy.tsx';
import { Home } from '../home/home.tsx';
import { PendingCount } from '../inbox/pending-count.tsx';

export interface Screen {
  /** The route's pattern. The first that matches wins. */
  path: string;
  component: ComponentType;
  /** Lists it in the command palette, and in the sidebar unless `paletteOnly`. `key` follows G as its shortcut. */
  link?: {
    href: string;
    label: string;
    icon: LucideIcon;
    key?: string;
    paletteOnly?: true;
    badge?: ComponentType;
  };
}

export const SCREENS: Screen[] = [
  { path: '/', component: Home, link: { href: '/', label: 'Home', icon: House, key: 'h' } },
  {
    path: '/inbox/:tab?',
    component: lazy(() => import('../inbox/inbox.tsx')),
    link: { href: '/inbox', label: 'Inbox', icon: Inbox, key: 'i', badge: PendingCount },
  },
  {
    path: '/bots',
    component: lazy(() => import('../roster/roster.tsx')),
    link: { href: '/bots', label: 'Roster', icon: Users, key: 'r' },
  },
  {
    path: '/routines',
    component: lazy(() => import('../routines/routines.tsx')),
    link: { href: '/routines', label: 'Routines', icon: CalendarClock, key: 't' },
  },
  { path: '/routines/new', component: lazy(() => import('../routines/routine-form.tsx')) },
  { path: '/routines/:id/edit', component: lazy(() => import('../routines/routine-form.tsx')) },
  { path: '/routines/:id', component: lazy(() => import('../routines/routine.tsx')) },
  {
    path: '/plans',
    component: lazy(() => import('../plans/plan-list.tsx')),
    link: { href: '/plans', label: 'Plans', icon: ChartGantt, key: 'p' },
  },
  {
    path: '/plans/new',
    component: lazy(() => import('../plans/new-plan.tsx')),
    link: { href: '/plans/new', label: 'New plan', icon: Plus, paletteOnly: true },
  },
  { path: '/plans/:id', component: lazy(() => import('../plans/plan.tsx')) },
  { path: '/plans/:id/edit', component: lazy(() => import('../plans/edit-plan.tsx')) },
  { path: '/activity/bus', component: lazy(() => import('../activity/bus.tsx')) },
  { path: '/activity/subagents', component: lazy(() => import('../activity/subagents.tsx')) },
  {
    path: '/activity',
    component: lazy(() => import('../activity/activity.tsx')),
    link: { href: '/activity', label: 'Activity', icon: Activity, key: 'a' },
  },
  {
    path: '/usage',
    component: lazy(() => import('../usage/usage.tsx')),
    link: { href: '/usage', label: 'Usage', icon: ChartColumn, key: 'u' },
  },
  {
    path: '/settings/:section?',
    component: lazy(() => import('../settings/settings.tsx')),
    link: { href: '/settings', label: 'Settings', icon: Settings, key: 's' },
  },
  {
    path: '/new-bot',
    component: lazy(() => import('../setup/new-bot.tsx')),
    link: { href: '/new-bot', label: 'New bot', icon: Plus, key: 'n', paletteOnly: true },
  },
  { path: '/bots/:agentId/:view?/:item?', component: lazy(() => import('../bot/bot.tsx')) },
];

export const LINKS = SCREENS.flatMap((screen) => screen.link ?? []);
