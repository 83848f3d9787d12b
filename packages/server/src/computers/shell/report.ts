import { stripVTControlCharacters } from 'node:util';
import { MAX_OUTPUT_BYTES } from '@otterbot/guest/protocol';
import type { Ending } from '@otterbot/guest/shell';
import { oneLine } from '../../core/text.ts';
import { describeSize } from '../../files/limits.ts';
import type { ToolResult } from '../../tools/tool.ts';
import type { Copied } from './copy-back.ts';

const SHOWN = 10;

interface Outcome {
  ending: Ending;
  output: string;
  copied: Copied;
  refusals: string[];
  timeoutSeconds: number;
}

function some(items: string[], separator: string): string {
  const shown = items.slice(0, SHOWN).map((item) => oneLine(item, 400));
  return [...shown, ...(items.length > SHOWN ? [`and ${items.length - SHOWN} more`] : [])].join(separator);
}

/** The outcome comes first, so that it is seen however little of the output is shown. */
export function report({ ending, output, copied, refusals, timeoutSeconds }: Outcome): ToolResult {
  const { exitCode, limit, job } = ending;
  const { written, deleted, notes } = copied;
  const limits = {
    time: `Timed out after ${timeoutSeconds} s. The command was ended before it finished.`,
    output: `The command was ended, because it wrote over ${describeSize(MAX_OUTPUT_BYTES)} of output. Send the output to a file.`,
    memory: `Exit code ${exitCode}. The computer ran out of memory, so a process was killed.`,
    processes: 'The command was ended, because the computer reached its limit of processes.',
  };
  const lines = [
    limit ? limits[limit] : `Exit code ${exitCode}`,
    job && `Still running: process ${job.pids.join(', ')}. Further output goes to ${job.log}`,
    some(refusals, '\n'),
    written.length > 0 && `Saved: ${some(written.toSorted(), ', ')}`,
    deleted.length > 0 && `Deleted: ${some(deleted.toSorted(), ', ')}`,
    some(notes, '\n'),
    stripVTControlCharacters(output).trimEnd() || '(no output)',
  ];
  return {
    text: lines.filter(Boolean).join('\n'),
    failed: exitCode !== 0 || limit !== undefined,
    details: written.length > 0 ? { files: written.toSorted().slice(0, 50) } : undefined,
  };
}
