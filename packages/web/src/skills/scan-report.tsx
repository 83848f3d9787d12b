import { FINDING_LABELS, type SkillFinding, type SkillSummary } from '@otterbot/shared';
import { ExactText } from '../ui/exact-text.tsx';
import { plural } from '../ui/format.ts';
import { Badge } from '../ui/status.tsx';

export function Findings({ findings }: { findings: SkillFinding[] }) {
  if (findings.length === 0) return null;
  return (
    <ul aria-label="Findings" className="flex flex-col gap-2 rounded-xl bg-warn-soft px-3.5 py-3 text-sm">
      {findings.map(({ kind, file, line, excerpt }) => (
        <li key={`${kind} ${file} ${line}`} className="wrap-anywhere">
          <span className="font-medium text-warn">{FINDING_LABELS[kind]}</span> in <ExactText text={file} />,
          line {line}
          <code className="block text-xs">
            <ExactText text={excerpt} />
          </code>
        </li>
      ))}
    </ul>
  );
}

export function ScanBadge({ findings, problem }: Pick<SkillSummary, 'findings' | 'problem'>) {
  if (problem) return <Badge tone="danger">Cannot be read</Badge>;
  if (findings.length === 0) return <Badge tone="good">No findings</Badge>;
  return <Badge tone="warn">{plural(findings.length, 'finding')}</Badge>;
}

/** What it needs and is not known to have. */
export function Needs({ needs }: Pick<SkillSummary, 'needs'>) {
  const labels = (met?: boolean) =>
    needs
      .filter((need) => need.met === met)
      .map(({ label }) => label)
      .join(', ');
  return (
    <>
      {labels(false) && <p className="text-sm text-warn">Lacks {labels(false)}.</p>}
      {labels() && <p className="text-muted text-sm">Uses {labels()}.</p>}
    </>
  );
}
