import { LIMITS, type SkillSource, sourceAt } from '@otterbot/shared';
import { useState } from 'react';
import { useAction } from '../app/hooks.ts';
import { encodeFile } from '../app/read-file.ts';
import { useAgent } from '../studio/profile.tsx';
import { Segments } from '../ui/choices.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Field, FileInput, Input, Textarea } from '../ui/form.tsx';
import { formatBytes } from '../ui/format.ts';
import type { Scan } from './review.tsx';

const WAYS = (['Address', 'File', 'Write'] as const).map((way) => ({ value: way, label: way }));
const EXAMPLE = '# Month end\n\nUse it to close the books.\n\n1. …';

export function AddSkillDialog({ onScanned, onClose }: { onScanned(scan: Scan): void; onClose(): void }) {
  const { id } = useAgent();
  const [way, setWay] = useState<(typeof WAYS)[number]['value']>('Address');
  const [address, setAddress] = useState('');
  const [file, setFile] = useState<File>();
  const [markdown, setMarkdown] = useState('');

  async function readSource(): Promise<SkillSource> {
    if (way === 'Address') return sourceAt(address);
    if (way === 'Write') return { markdown };
    if (!file || file.size > LIMITS.attachmentBytes)
      throw new Error(`Choose a file of up to ${formatBytes(LIMITS.attachmentBytes)}.`);
    return { file: await encodeFile(file) };
  }
  const scan = useAction(
    async (client) => {
      const source = await readSource();
      onScanned({ source, items: (await client.scanSkills({ id, body: source })).items });
    },
    { inline: true },
  );
  return (
    <FormDialog title="Add a skill" submit="Scan" action={scan} onClose={onClose}>
      <Segments label="From" options={WAYS} value={way} onChange={setWay} />
      {way === 'Address' && (
        <Field
          label="Address"
          hint="A link to a skill, a zip or a git repository, or a folder on OtterBot's machine."
        >
          <Input
            required
            spellCheck={false}
            placeholder="https://github.com/…"
            value={address}
            onChange={(event) => setAddress(event.target.value)}
          />
        </Field>
      )}
      {way === 'File' && (
        <Field
          label="Markdown or zip"
          hint="Skills written for Claude, OpenClaw and Hermes work as they are."
        >
          <FileInput
            required
            accept=".md,.markdown,.txt,.zip,.skill"
            onChange={(event) => setFile(event.target.files?.[0])}
          />
        </Field>
      )}
      {way === 'Write' && (
        <Field label="Markdown" hint="The heading is its name, and the first paragraph says when to use it.">
          <Textarea
            required
            className="h-56 font-mono text-sm"
            placeholder={EXAMPLE}
            value={markdown}
            onChange={(event) => setMarkdown(event.target.value)}
          />
        </Field>
      )}
    </FormDialog>
  );
}
