import { api, type Skill } from '@otterbot/shared';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { linkTo } from '../app/credential.ts';
import { useAction, useDraft, useRead } from '../app/hooks.ts';
import { useAgent } from '../studio/profile.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { download } from '../ui/download.ts';
import { Form, Textarea } from '../ui/form.tsx';
import { Loaded, Notice, Problem } from '../ui/status.tsx';
import { FileList } from './file-list.tsx';
import { Findings, Needs } from './scan-report.tsx';

function Editor({ skill, onRenamed }: { skill: Skill; onRenamed(name: string): void }) {
  const { id } = useAgent();
  const { name, digest, held, problem, files, needs } = skill;
  const [draft, setDraft] = useDraft<string>(`skill ${id} ${name}`);
  const save = useAction(
    async (client) => {
      const saved = await client.updateSkill({ id, name, body: { markdown: draft } });
      setDraft(undefined);
      onRenamed(saved.name);
    },
    { inline: true, done: 'Saved' },
  );
  const accept = useAction((client) => client.updateSkill({ id, name, body: { accept: digest } }), {
    done: 'Accepted',
  });
  const check = useAction((client) => client.checkSkill({ id, name }));
  return (
    <Form className="flex-1 gap-3 p-4 sm:p-5" onSubmit={() => save.mutate()}>
      {problem && <Notice tone="danger">{problem}</Notice>}
      {held && (
        <Notice
          tone="warn"
          action={
            <Button busy={accept.isPending} onClick={() => accept.mutate()}>
              Accept
            </Button>
          }
        >
          The bot does not get this skill until you accept what the scan found.
        </Notice>
      )}
      <Findings {...skill} />
      <Needs {...skill} />
      <Textarea
        aria-label="SKILL.md"
        spellCheck={false}
        className="min-h-64 flex-1 resize-none p-4 font-mono text-sm leading-6"
        value={draft ?? skill.markdown}
        onChange={(event) => setDraft(event.target.value)}
      />
      <div>
        <FileList files={files} />
      </div>
      <Problem error={save.error} />
      <div className="flex flex-wrap justify-end gap-2">
        {needs.some(({ met }) => !met) && (
          <Button className="mr-auto" busy={check.isPending} onClick={() => check.mutate()}>
            Check its needs
          </Button>
        )}
        <Button disabled={draft === undefined} onClick={() => setDraft(undefined)}>
          Discard
        </Button>
        <Button type="submit" look="primary" disabled={draft === undefined} busy={save.isPending}>
          Save
        </Button>
      </div>
    </Form>
  );
}

export function SkillDialog(props: { name: string; onClose(): void }) {
  const { id } = useAgent();
  const [name, setName] = useState(props.name);
  const skill = useRead('getSkill', { id, name });
  const exporting = (
    <IconButton
      label="Export as a zip"
      icon={Download}
      onClick={() => download(linkTo(api.exportSkill, { id, name }))}
    />
  );
  return (
    <Dialog title={name} shape="wide" actions={exporting} onClose={props.onClose}>
      <Loaded read={skill}>{(data) => <Editor skill={data} onRenamed={setName} />}</Loaded>
    </Dialog>
  );
}
