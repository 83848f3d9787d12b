import type { ReactNode } from 'react';
import { cn } from './cn.ts';

/** Characters that draw nothing, pass for a space or reorder their neighbours. */
const HIDDEN = /((?:(?![\t\n ]|\r\n)[\p{Cc}\p{Cf}\p{Z}\p{Default_Ignorable_Code_Point}\u2800])+)/u;

function codePointOf(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
}

/** Text that cannot look like other text: each hidden character is shown by its code point. */
export function ExactText({ text }: { text: string }): ReactNode {
  return text.split(HIDDEN).map((piece, index) =>
    index % 2 === 0 ? (
      piece
    ) : (
      <mark
        // biome-ignore lint/suspicious/noArrayIndexKey: the pieces have no identity but their place
        key={index}
        title="Hidden character"
        className="mx-px rounded bg-danger-soft px-1 font-mono text-danger text-xs"
      >
        {Array.from(piece, codePointOf).join(' ')}
      </mark>
    ),
  );
}

const BLOCK = 'wrap-anywhere whitespace-pre-wrap rounded-lg border bg-page font-mono text-sm';

/** Wraps rather than scrolls, so that nothing in it can be out of sight. */
export function Code({ text, className }: { text: string; className?: string }) {
  return (
    <pre className={cn(BLOCK, 'px-3 py-2', className)}>
      <ExactText text={text} />
    </pre>
  );
}

const DIFF_LINES: Record<string, string> = {
  '+': 'bg-good-soft text-good',
  '-': 'bg-danger-soft text-danger',
  '@': 'text-muted',
};

/** Runs of neighbouring lines that start with the same character. */
function runsOf(diff: string): string[] {
  const runs: string[] = [];
  for (const line of diff.split(/(?<=\n)/)) {
    runs.push(runs.at(-1)?.[0] === line[0] ? runs.pop() + line : line);
  }
  return runs;
}

/** A unified diff, without the header that names the file. */
export function Diff({ text }: { text: string }) {
  const hunks = text.slice(text.indexOf('\n@@') + 1);
  return (
    <pre className={cn(BLOCK, 'overflow-hidden py-1.5')}>
      {runsOf(text.startsWith('@@') ? text : hunks).map((run, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the runs have no identity but their place
        <span key={index} className={cn('block px-3', DIFF_LINES[run.charAt(0)])}>
          <ExactText text={run} />
        </span>
      ))}
    </pre>
  );
}
