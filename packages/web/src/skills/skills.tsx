import type { SkillMode, SkillSummary } from '@otterbot/shared';
import { Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import { useAction, useRead } from '../app/hooks.ts';
import { useAgent } from '../studio/profile.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { RemoveButton } from '../ui/confirm.tsx';
import { Options, SearchInput, Select } from '../ui/form.tsx';
import { Row, Rows, Section } from '../ui/layout.tsx';
import { Loaded } from '../ui/status.tsx';
import { AddSkillDialog } from './add-skill.tsx';
import { ReviewDialog, type Scan } from './review.tsx';
import { Needs, ScanBadge } from './scan-report.tsx';
import { SkillDialog } from './skill-dialog.tsx';

const MODES: Record<SkillMode, string> = {
  'on-demand': 'When needed',
  always: 'Always',
  manual: 'On /command',
  off: 'Off',
};
const SEARCH_FROM = 8;

function SkillRow({ skill, onOpen }: { skill: SkillSummary; onOpen(): void }) {
  const { id } = useAgent();
  const { name, description, problem, held, mode } = skill;
  const setMode = useAction((client, mode: SkillMode) => client.updateSkill({ id, name, body: { mode } }));
  const detail = (
    <>
      <p className="line-clamp-2">{problem ?? description}</p>
      <Needs {...skill} />
    </>
  );
  return (
    <Row
      title={
        <span className="flex flex-wrap items-center gap-x-2">
          {name} {(held || problem) && <ScanBadge {...skill} />}
        </span>
      }
      detail={detail}
    >
      {held ? (
        <Button onClick={onOpen}>Review</Button>
      ) : (
        <Select
          aria-label={`When to load ${name}`}
          className="w-36 text-sm pointer-coarse:w-44"
          value={mode}
          onChange={(event) => setMode.mutate(event.target.value as SkillMode)}
        >
          <Options of={MODES} />
        </Select>
      )}
      <IconButton label={`Edit ${name}`} icon={Pencil} onClick={onOpen} />
      <RemoveButton verb="Delete" what={name} act={(client) => client.deleteSkill({ id, name })}>
        Its files are deleted, and cannot be brought back.
      </RemoveButton>
    </Row>
  );
}

function Installed({ skills, onOpen }: { skills: SkillSummary[]; onOpen(name: string): void }) {
  const [query, setQuery] = useState('');
  const shown = skills.filter(({ name, description }) =>
    `${name} ${description}`.toLowerCase().includes(query.trim().toLowerCase()),
  );
  return (
    <>
      {(skills.length >= SEARCH_FROM || query) && (
        <SearchInput
          aria-label="Search the skills"
          placeholder="Search"
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
      )}
      <Rows
        empty={query ? 'No skill matches.' : 'No skills yet. Add one, or ask the bot to keep what worked.'}
      >
        {shown.map((skill) => (
          <SkillRow key={skill.name} skill={skill} onOpen={() => onOpen(skill.name)} />
        ))}
      </Rows>
    </>
  );
}

function Shipped({ installed }: { installed: SkillSummary[] }) {
  const { id } = useAgent();
  const add = useAction((client, shipped: string) => client.installSkills({ id, body: { shipped } }));
  const isNew = ({ name }: { name: string }) => !installed.some((skill) => skill.name === name);
  return (
    <Section title="Comes with OtterBot">
      <Loaded read={useRead('listShippedSkills')}>
        {({ items }) => (
          <Rows empty="It has them all.">
            {items.filter(isNew).map(({ name, description }) => (
              <Row key={name} title={name} detail={description}>
                <Button icon={Plus} aria-label={`Add ${name}`} onClick={() => add.mutate(name)}>
                  Add
                </Button>
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}

export function Skills() {
  const skills = useRead('listSkills', { id: useAgent().id });
  const [adding, setAdding] = useState(false);
  const [scan, setScan] = useState<Scan>();
  const [open, setOpen] = useState<string>();
  const add = (
    <Button icon={Plus} onClick={() => setAdding(true)}>
      Add skill
    </Button>
  );
  return (
    <>
      <Section title="Skills" hint="Procedures that it loads when a task calls for one." action={add}>
        <Loaded read={skills}>{({ items }) => <Installed skills={items} onOpen={setOpen} />}</Loaded>
      </Section>
      {skills.data && <Shipped installed={skills.data.items} />}
      {adding && <AddSkillDialog onScanned={setScan} onClose={() => setAdding(false)} />}
      {scan && !adding && <ReviewDialog {...scan} onClose={() => setScan(undefined)} />}
      {open && <SkillDialog name={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
