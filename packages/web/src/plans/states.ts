import type { PlanSummary, Run, Task, TaskStatus } from '@otterbot/shared';
import {
  Ban,
  Check,
  CircleDashed,
  CircleStop,
  Eye,
  Hand,
  LoaderCircle,
  Pause,
  SkipForward,
  X,
} from 'lucide-react';
import type { StatusLook } from '../ui/status.tsx';

/** Of a task, a plan or a run. */
export const WORK_STATES: Record<TaskStatus, StatusLook> = {
  queued: { label: 'Queued', tone: 'neutral', icon: CircleDashed },
  running: { label: 'Working', tone: 'accent', icon: LoaderCircle },
  waiting: { label: 'Waiting', tone: 'warn', icon: Hand },
  succeeded: { label: 'Done', tone: 'good', icon: Check },
  failed: { label: 'Failed', tone: 'danger', icon: X },
  stopped: { label: 'Stopped', tone: 'neutral', icon: CircleStop },
  blocked: { label: 'Blocked', tone: 'neutral', icon: Ban },
  skipped: { label: 'Skipped', tone: 'neutral', icon: SkipForward },
};

const HOLDS = {
  review: { label: 'To review', tone: 'warn', icon: Eye },
  paused: { label: 'Paused', tone: 'warn', icon: Pause },
} as const;

export const stateOfPlan = ({ hold, status }: PlanSummary): StatusLook =>
  hold ? HOLDS[hold] : WORK_STATES[status];

export const stateOfRun = ({ status, waitingFor }: Run): StatusLook =>
  WORK_STATES[waitingFor === 'team' ? 'running' : status];

export const isDone = ({ status }: Task) => status === 'succeeded' || status === 'skipped';
export const isUnderWay = ({ status }: Task) => status === 'running' || status === 'waiting';
