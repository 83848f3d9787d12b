import { Film, FolderOpen, type LucideIcon, MessageCircle, Monitor, SlidersHorizontal } from 'lucide-react';
import type { ComponentType } from 'react';
import { lazy } from '../app/lazy.tsx';
import type { BotViewProps } from './view-props.ts';

interface BotView {
  id: string;
  label: string;
  icon: LucideIcon;
  component: ComponentType<BotViewProps>;
  whenLimited?: true;
}

/** The screens that each bot has. They give its tabs, its routes and its entries in the command palette. */
export const BOT_VIEWS: [BotView, ...BotView[]] = [
  {
    id: 'chat',
    label: 'Chat',
    icon: MessageCircle,
    component: lazy(() => import('../chat/chat.tsx')),
    whenLimited: true,
  },
  {
    id: 'computer',
    label: 'Computer',
    icon: Monitor,
    component: lazy(() => import('../computer/computer.tsx')),
  },
  { id: 'replay', label: 'Replay', icon: Film, component: lazy(() => import('../replay/replay.tsx')) },
  { id: 'files', label: 'Files', icon: FolderOpen, component: lazy(() => import('../files/files.tsx')) },
  {
    id: 'studio',
    label: 'Studio',
    icon: SlidersHorizontal,
    component: lazy(() => import('../studio/studio.tsx')),
  },
];
