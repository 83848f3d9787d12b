import { LIMITS } from '@otterbot/shared';
import { useState } from 'react';
import { Markdown } from '../../markdown/markdown.tsx';
import { Segments } from '../../ui/choices.tsx';
import { Textarea } from '../../ui/form.tsx';
import { plural } from '../../ui/format.ts';
import { Panel, Section } from '../../ui/layout.tsx';
import { useSetting } from '../profile.tsx';

const MODES = ['Write', 'Preview'].map((mode) => ({ value: mode, label: mode }));

export function Soul() {
  const [soul = '', setSoul] = useSetting<string>('soul');
  const [mode, setMode] = useState('Write');
  return (
    <Section
      title="SOUL.md"
      hint="Who it is and how it works, in your words."
      action={<Segments label="Mode" options={MODES} value={mode} onChange={setMode} />}
    >
      {mode === 'Write' ? (
        <Textarea
          aria-label="SOUL.md"
          className="h-[55dvh] p-4 font-mono text-sm leading-6"
          value={soul}
          onChange={(event) => setSoul(event.target.value)}
        />
      ) : (
        <Panel className="min-h-[55dvh] p-4">
          <Markdown text={soul} />
        </Panel>
      )}
      <p className="text-muted text-xs">
        {plural(soul.length, 'character')} of {LIMITS.soulChars.toLocaleString('en')}. It is sent with every
        model call.
      </p>
    </Section>
  );
}
