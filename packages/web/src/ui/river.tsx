import type { ReactNode } from 'react';
import { cn } from './cn.ts';

const WAVE = `M0 6${'q15-6 30 0t30 0'.repeat(24)}V24H0z`;

/** Water across the foot of a picture, with `Otter`s that are `swimming` in it. */
export function River({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <div className={cn('relative flex items-end justify-center overflow-hidden pt-1 pb-2', className)}>
      {children}
      <svg
        aria-hidden="true"
        viewBox="0 0 1400 24"
        preserveAspectRatio="xMidYMax slice"
        className="pointer-events-none absolute inset-x-0 bottom-0 h-6 w-full fill-water"
      >
        <path d={WAVE} opacity=".5" transform="translate(-22 -1)" />
        <path d={WAVE} transform="translate(0 3)" />
      </svg>
    </div>
  );
}
