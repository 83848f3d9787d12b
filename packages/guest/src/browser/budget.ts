import type { Line } from './page-api.ts';

/**
 * The lines that fit, in reading order. What is pinned or in sight comes first, then what lies below, nearest first,
 * so that the view ends at one height in every column. What lies above is shown only if everything fits.
 */
export function withinBudget(
  lines: Line[],
  bytes: number,
): { shown: Line[]; cutAt?: number; isCutAbove: boolean } {
  const sizeOf = ({ text }: Line) => Buffer.byteLength(text) + 1;
  if (lines.reduce((sum, line) => sum + sizeOf(line), 0) <= bytes) return { shown: lines, isCutAbove: false };
  // A line that starts above the viewport may reach into it.
  const isAbove = ({ y, pinned }: Line) => !pinned && y < -150;
  const rank = ({ y, pinned }: Line) => (pinned ? Number.MIN_SAFE_INTEGER : y);
  const chosen = new Set<Line>();
  let room = bytes;
  let cutAt: number | undefined;
  for (const line of lines.filter((each) => !isAbove(each)).sort((a, b) => rank(a) - rank(b))) {
    room -= sizeOf(line);
    if (room < 0 && chosen.size > 0) {
      cutAt = line.y;
      break;
    }
    chosen.add(line);
  }
  return { shown: lines.filter((line) => chosen.has(line)), cutAt, isCutAbove: lines.some(isAbove) };
}
