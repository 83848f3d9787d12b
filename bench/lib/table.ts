export interface Measure {
  label: string;
  unit: string;
  /** A ratio to the peer, or a bound of its own. Without one, the figure is only reported. */
  target?: { times: number; better: 'faster' | 'smaller' | 'more' } | { under: number } | { atLeast: number };
}

export const faster = (times: number, label: string): Measure => ({
  label,
  unit: 'ms',
  target: { times, better: 'faster' },
});

export const smaller = (times: number, label: string, unit = 'MiB'): Measure => ({
  label,
  unit,
  target: { times, better: 'smaller' },
});

export interface Figure {
  value: number;
  note?: string;
}

export interface Line {
  measure: Measure;
  ours?: Figure;
  theirs?: Figure;
  peer?: string;
}

const number = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
// Rounded down, so that a ratio just short of its target never reads as the target.
const ratioNumber = new Intl.NumberFormat('en', { maximumSignificantDigits: 3, roundingMode: 'floor' });

export function formatFigure(figure: Figure | undefined, unit: string): string {
  if (!figure) return '-';
  return `${number.format(figure.value)} ${unit}${figure.note ? ` (${figure.note})` : ''}`;
}

const verdict = (met: boolean) => (met ? 'met' : '**missed**');

function judge({ measure: { target, unit }, ours, theirs }: Line): string[] {
  if (!target) return ['-', '-', '-'];
  if ('under' in target) {
    return ['-', `under ${target.under} ${unit}`, ours ? verdict(ours.value < target.under) : '-'];
  }
  if ('atLeast' in target) {
    return ['-', `at least ${target.atLeast} ${unit}`, ours ? verdict(ours.value >= target.atLeast) : '-'];
  }
  const goal = `${target.times}x ${target.better}`;
  if (!ours || !theirs) return ['-', goal, '-'];
  const ratio = target.better === 'more' ? ours.value / theirs.value : theirs.value / ours.value;
  return [`${ratioNumber.format(ratio)}x`, goal, verdict(ratio >= target.times)];
}

export function toMarkdown(lines: Line[]): string {
  const header = ['Measure', 'OtterBot', 'Peer', 'Ratio', 'Target', 'Result'];
  const body = lines.map((line) => {
    const { measure, ours, theirs, peer } = line;
    const peerFigure = theirs ? `${peer}: ${formatFigure(theirs, measure.unit)}` : '-';
    return [measure.label, formatFigure(ours, measure.unit), peerFigure, ...judge(line)];
  });
  return [header, header.map(() => '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
