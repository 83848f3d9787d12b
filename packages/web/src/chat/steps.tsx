import { Brain, ListChecks } from 'lucide-react';
import { memo } from 'react';
import { FileButtons } from '../files/folder-scope.tsx';
import { Markdown } from '../markdown/markdown.tsx';
import { plural } from '../ui/format.ts';
import { Fold } from '../ui/layout.tsx';
import { Badge } from '../ui/status.tsx';
import { type Step, sameSteps } from './entries.ts';
import { lookOf, ToolRow } from './tool-rows/tool-row.tsx';

const FOLD_FROM_CALLS = 3;

export function Reasoning({ text, streaming }: { text: string; streaming?: boolean }) {
  const summary = (
    <>
      <Brain />
      <span className="flex-1">{streaming ? 'Thinking…' : 'Reasoning'}</span>
    </>
  );
  return (
    <Fold summary={summary} startOpen={streaming}>
      <Markdown text={text} streaming={streaming} className="text-muted text-sm" />
    </Fold>
  );
}

function renderStep(step: Step, index: number) {
  return 'reasoning' in step ? (
    <Reasoning key={index} text={step.reasoning} />
  ) : (
    <ToolRow key={index} call={step} />
  );
}

/** A run of tool calls. Finished ones fold to a count; those under way and the files written stay in sight. */
export const Steps = memo(
  ({ steps }: { steps: Step[] }) => {
    const firstOpen = steps.findIndex((step) => 'tool' in step && !step.result);
    const finished = firstOpen < 0 ? steps : steps.slice(0, firstOpen);
    const results = finished.flatMap((step) => ('tool' in step && step.result) || []);
    const folded = results.length >= FOLD_FROM_CALLS ? finished : [];
    const failed = results.filter(({ outcome }) => outcome === 'error' || outcome === 'refused').length;
    const unknown = results.filter(({ outcome }) => outcome === 'unknown').length;
    const kinds = new Set(folded.flatMap((step) => ('tool' in step ? lookOf(step.tool).label : [])));
    const files = new Set(results.flatMap(({ details }) => details?.files ?? []));
    const summary = (
      <>
        <ListChecks />
        <span className="shrink-0 font-medium text-ink">{plural(results.length, 'tool call')}</span>
        <span className="min-w-0 flex-1 truncate">{[...kinds].join(', ')}</span>
        {failed > 0 && <Badge tone="danger">{failed} failed</Badge>}
        {unknown > 0 && <Badge tone="warn">{unknown} with outcome unknown</Badge>}
      </>
    );
    return (
      <div className="-mx-2">
        {folded.length > 0 && (
          <Fold summary={summary}>
            <div>{folded.map(renderStep)}</div>
          </Fold>
        )}
        {steps.map(renderStep).slice(folded.length)}
        <div className="mt-1.5 flex flex-wrap gap-2 px-2 empty:hidden">
          <FileButtons paths={[...files]} />
        </div>
      </div>
    );
  },
  (before, after) => sameSteps(before.steps, after.steps),
);
