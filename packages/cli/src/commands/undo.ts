import { type Client, describeChange, type UndoChange, type UndoReport } from '@otterbot/shared';
import { agrees } from '../ask.ts';
import { withServer } from '../connect.ts';
import { counted, exact, exactLine, report } from '../terminal.ts';

interface Options {
  json?: boolean;
  dryRun?: boolean;
  yes?: boolean;
  overwrite?: boolean;
}

const callsFor = (client: Client, id: string) =>
  id.startsWith('plan_')
    ? { preview: client.previewPlanUndo, act: client.undoPlan }
    : { preview: client.previewRunUndo, act: client.undoRun };

function linesOf(change: UndoChange, withDiff: boolean): string[] {
  const { state, problem, diff = '' } = change;
  const lead = { blocked: 'Cannot be put back: ', edited: 'Edited since: ', ready: '', undone: '' }[state];
  const hunks =
    withDiff && diff.includes('@@')
      ? exact(diff.slice(diff.search(/^@@/m)))
          .trimEnd()
          .split('\n')
      : [];
  return [
    lead + exactLine(describeChange(change)),
    ...[...(problem ? [exactLine(problem)] : []), ...hunks].map((line) => `  ${line}`),
  ];
}

const more = (count: number) => (count > 0 ? [`And ${count.toLocaleString('en')} more.`] : []);

function describe({ changes, counts, lasting, lastingCount }: UndoReport, withDiffs: boolean): string {
  const total = Object.values(counts).reduce((sum, count) => sum + count);
  return [
    ...(total === 0 ? ['It changed no file, memory or skill.'] : []),
    ...changes.flatMap((change) => linesOf(change, withDiffs)),
    ...more(total - changes.length),
    ...(lastingCount > 0 ? ['', 'Cannot be undone:'] : []),
    ...lasting.map(
      ({ summary, outcome }) => `  ${exactLine(summary)}${outcome === 'ok' ? '' : ` (${outcome})`}`,
    ),
    ...more(lastingCount - lasting.length),
  ].join('\n');
}

export const undo = (id: string, options: Options) =>
  withServer(async ({ client }) => {
    const { preview, act } = callsFor(client, id);
    const before = await preview({ id, query: { limit: 1000 } });
    if (options.dryRun) return report(options, before, describe(before, true));

    const edited = options.overwrite ? before.changes.filter(({ state }) => state === 'edited') : [];
    const due = before.counts.ready + edited.length;
    if (due > 0 && !options.yes) {
      console.error(`${describe(before, true)}\n`);
      const loss = edited.length > 0 ? `, and lose the later edits to ${edited.length}` : '';
      if (!(await agrees(`Undo ${counted(due, 'change')}${loss}?`))) throw new Error('Nothing was undone.');
    }
    const { undo: after } = await act({ id, body: { overwrite: edited.map((change) => change.id) } });
    const hint =
      after.counts.edited > 0 ? '\n\nWhat was edited since was left. --overwrite undoes that too.' : '';
    report(options, after, describe(after, false) + hint);
    if (after.counts.edited + after.counts.blocked > 0) process.exitCode = 1;
  });
