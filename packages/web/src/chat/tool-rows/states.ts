import type { Outcome } from '@otterbot/shared';
import { Ban, Check, CircleHelp, CircleStop, Hand, LoaderCircle, ShieldX, X } from 'lucide-react';
import type { StatusLook } from '../../ui/status.tsx';

export const CALL_STATES: Record<Outcome | 'running' | 'waiting', StatusLook> = {
  running: { label: 'Running', tone: 'accent', icon: LoaderCircle },
  waiting: { label: 'Waiting', tone: 'warn', icon: Hand },
  ok: { label: 'Done', tone: 'neutral', icon: Check },
  error: { label: 'Failed', tone: 'danger', icon: X },
  refused: { label: 'Refused', tone: 'danger', icon: ShieldX },
  cancelled: { label: 'Cancelled', tone: 'neutral', icon: Ban },
  stopped: { label: 'Stopped', tone: 'neutral', icon: CircleStop },
  unknown: { label: 'Outcome unknown', tone: 'warn', icon: CircleHelp },
};
