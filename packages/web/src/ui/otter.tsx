import type { ReactNode } from 'react';
import { cn } from './cn.ts';

interface OtterLook {
  water: string;
  fur: string;
  wears?: ReactNode;
}

/** The values of a bot's `avatar`. */
export const OTTERS = {
  river: { water: '#5cc2b6', fur: '#7d563b' },
  captain: {
    water: '#86b4e6',
    fur: '#6d4a34',
    wears: (
      <>
        <path d="M15 13q17-12 34 0l-4 8H19z" fill="#fff" />
        <path d="M18 18h28l2 6q-16-4-32 0z" fill="#1d3557" />
        <circle cx="32" cy="13" r="2.4" fill="#e5a93c" />
      </>
    ),
  },
  scholar: {
    water: '#f0cd85',
    fur: '#8c6344',
    wears: (
      <g fill="#ffffff38" stroke="#22313a" strokeWidth="1.7">
        <circle cx="23" cy="31" r="6" />
        <circle cx="41" cy="31" r="6" />
        <path d="M29 30q3-2 6 0" fill="none" />
      </g>
    ),
  },
  diver: {
    water: '#7fd0e0',
    fur: '#74513c',
    wears: (
      <g stroke="#f2793d" strokeWidth="2.4" strokeLinecap="round">
        <rect x="16" y="25" width="32" height="11" rx="5.5" fill="#d5f5ff55" />
        <path d="M42 47q12 0 12-12V13" fill="none" />
      </g>
    ),
  },
  coder: {
    water: '#b7a8e8',
    fur: '#66493a',
    wears: (
      <g fill="#232a3d">
        <path d="M10 32C9 6 55 6 54 32" fill="none" stroke="#232a3d" strokeWidth="3.4" />
        <rect x="6" y="26" width="8" height="15" rx="4" />
        <rect x="50" y="26" width="8" height="15" rx="4" />
      </g>
    ),
  },
  clerk: {
    water: '#b4d98f',
    fur: '#87603f',
    wears: (
      <>
        <path d="M15 21q17-7 34 0l3 6q-20-6-40 0z" fill="#1f7a4d" />
        <path d="m32 57-8-4v8zl8-4v8z" fill="#b3392f" />
      </>
    ),
  },
  scarf: {
    water: '#f2b09a',
    fur: '#5f4535',
    wears: <path d="M15 49q17 9 34 0l1 6-5 2 1 7h-8v-5q-13 2-24-4z" fill="#c8412f" />,
  },
  lily: {
    water: '#f3bcd0',
    fur: '#96704f',
    wears: (
      <g fill="#fff">
        {[0, 72, 144, 216, 288].map((angle) => (
          <circle key={angle} cx="44" cy="14" r="3" transform={`rotate(${angle} 44 18)`} />
        ))}
        <circle cx="44" cy="18" r="2.3" fill="#e9ab2f" />
      </g>
    ),
  },
} satisfies Record<string, OtterLook>;

const LOOKS = new Map<string | undefined, OtterLook>(Object.entries(OTTERS));
const CREAM = '#f7ecdb';
const DARK = '#24170f';

interface OtterProps {
  look?: string;
  /** Without its tile, for a `River`. */
  swimming?: boolean;
  className?: string;
}

export function Otter({ look, swimming, className }: OtterProps) {
  const { water, fur, wears }: OtterLook = LOOKS.get(look) ?? OTTERS.river;
  return (
    <svg viewBox="0 0 64 64" aria-hidden="true" className={cn('size-8 shrink-0 rounded-[30%]', className)}>
      {!swimming && <rect width="64" height="64" fill={water} />}
      <g fill={fur}>
        <path d="M14 64q1-12 4-20h28q3 8 4 20z" />
        <circle cx="13.5" cy="24" r="4.6" />
        <circle cx="50.5" cy="24" r="4.6" />
        <ellipse cx="32" cy="34" rx="22" ry="18" />
      </g>
      <g fill={DARK} opacity=".35">
        <circle cx="13" cy="23.5" r="2" />
        <circle cx="51" cy="23.5" r="2" />
      </g>
      <path d="M12 41q5-6 13-5 7-5 14 0 8-1 13 5-4 8-11 10l1 13H22l1-13q-7-2-11-10" fill={CREAM} />
      <g fill={DARK}>
        <circle cx="23" cy="31" r="2.5" />
        <circle cx="41" cy="31" r="2.5" />
        <path d="M27.5 36.5q4.5-2.5 9 0 0 3.5-4.5 4.7-4.5-1.2-4.5-4.7" />
      </g>
      <g fill="#fff">
        <circle cx="23.8" cy="30.2" r=".8" />
        <circle cx="41.8" cy="30.2" r=".8" />
      </g>
      <g fill="none" stroke={DARK} strokeLinecap="round">
        <path d="M26 43.5q3.5 3 6-1.5 2.5 4.5 6 1.5" strokeWidth="1.3" />
        <path d="M21 41 8 40m13 3.5L9 46m34-5 13-1m-13 3.5L55 46" strokeWidth=".8" opacity=".5" />
      </g>
      {wears}
    </svg>
  );
}
