import type { SkillCandidate, SkillSource } from '@otterbot/shared';
import { useState } from 'react';
import { useAction } from '../app/hooks.ts';
import { useAgent } from '../studio/profile.tsx';
import { Button } from '../ui/button.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Code } from '../ui/exact-text.tsx';
import { plural } from '../ui/format.ts';
import { Fold, Panel } from '../ui/layout.tsx';
import { Badge } from '../ui/status.tsx';
import { FileList } from './file-list.tsx';
import { Findings, Needs, ScanBadge } from './scan-report.tsx';

export interface Scan {
  source: SkillSource;
  items: SkillCandidate[];
}

function Candidate({
  skill,
  chosen,
  onChoose,
}: {
  skill: SkillCandidate;
  chosen: boolean;
  onChoose(): void;
}) {
  const { name, description, problem, existing, files, markdown } = skill;
  return (
    <Panel className="flex flex-col gap-2 p-3">
      <label className="flex flex-wrap items-center gap-2">
        <input
          type="checkbox"
          className="size-4"
          checked={chosen}
          disabled={Boolean(problem)}
          onChange={onChoose}
        />
        <span className="wrap-anywhere min-w-0 flex-1 font-medium">{name}</span>
        {existing && <Badge>{existing === 'same' ? 'Installed' : 'Replaces yours'}</Badge>}
        <ScanBadge {...skill} />
      </label>
      <p className="wrap-anywhere text-muted text-sm">{problem ?? description}</p>
      <Needs {...skill} />
      <Findings {...skill} />
      <Fold summary={`Read it (${plural(files.length, 'file')})`}>
        <Code text={markdown} className="text-xs" />
        <FileList files={files} />
      </Fold>
    </Panel>
  );
}

/** Only a new skill with no findings starts out ticked. */
export function ReviewDialog({ source, items, onClose }: Scan & { onClose(): void }) {
  const { id } = useAgent();
  const [chosen, setChosen] = useState(() =>
    items.filter((skill) => !skill.problem && !skill.existing && skill.findings.length === 0),
  );
  const body = {
    ...source,
    accept: chosen.map(({ digest }) => digest),
    replace: chosen.some(({ existing }) => existing),
  };
  const install = useAction((client) => client.installSkills({ id, body }), {
    inline: true,
    done: 'Installed',
  });
  const hasFindings = chosen.some(({ findings }) => findings.length > 0);
  return (
    <FormDialog
      title={`Install ${items.length === 1 ? 'this skill' : `from ${items.length} skills`}?`}
      submit={hasFindings ? 'Accept and install' : 'Install'}
      danger={hasFindings}
      disabled={chosen.length === 0}
      action={install}
      onClose={onClose}
    >
      <p className="text-muted text-sm">
        Tick what to install. Installing runs nothing and grants nothing, but the bot will follow what a skill
        says.
      </p>
      <div className="flex max-h-[42dvh] flex-col gap-2 overflow-y-auto">
        {items.map((skill, at) => (
          <Candidate
            key={skill.digest || at}
            skill={skill}
            chosen={chosen.includes(skill)}
            onChoose={() =>
              setChosen(chosen.includes(skill) ? chosen.filter((each) => each !== skill) : [...chosen, skill])
            }
          />
        ))}
      </div>
      {items.length > 1 && (
        <div className="flex items-center gap-2 text-muted text-sm">
          <p className="flex-1">
            {chosen.length} of {items.length} ticked
          </p>
          <Button look="quiet" onClick={() => setChosen([])}>
            Untick all
          </Button>
        </div>
      )}
    </FormDialog>
  );
}
