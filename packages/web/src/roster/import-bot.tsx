import { EFFECTS, type EffectKind, LIMITS, NewAgent } from '@otterbot/shared';
import { Upload } from 'lucide-react';
import { useRef, useState } from 'react';
import type { z } from 'zod';
import { useAction } from '../app/hooks.ts';
import { readJson } from '../app/read-file.ts';
import { useCreateBot } from '../setup/create-bot.ts';
import { Button } from '../ui/button.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Code, ExactText } from '../ui/exact-text.tsx';
import { Field, Input } from '../ui/form.tsx';
import { formatCount, formatDollars } from '../ui/format.ts';
import { Fold, Row, Rows } from '../ui/layout.tsx';
import { Badge } from '../ui/status.tsx';

type Imported = z.output<typeof NewAgent>;

async function readBot(file: File): Promise<Imported> {
  const refusal = (why: string) => new Error(`${file.name} is not an exported bot: ${why}`);
  if (file.size > LIMITS.bodyBytes) throw refusal('it is too large.');
  const { data, error } = NewAgent.safeParse(await readJson(file));
  if (error)
    throw refusal(error.issues.map(({ path, message }) => `${path.join('.')} ${message}`).join('; '));
  return data;
}

/** What the file would let the bot do. `wide` marks what goes beyond a new bot's defaults. */
function grantsOf({ folder, network, computer, policy, limits, models }: Imported) {
  const unasked = (Object.keys(policy) as EffectKind[]).filter(
    (effect) => policy[effect] === 'allow' && EFFECTS[effect].byDefault !== 'allow',
  );
  const extras = [
    network.shell === 'public' && 'Its shell reaches the whole internet',
    computer?.driver && `Runs on ${computer.driver}`,
    computer?.packages?.length && `Installs ${computer.packages.join(', ')}`,
    computer?.memoryMiB && `${computer.memoryMiB} MiB of memory`,
  ].filter(Boolean);
  const usual = NewAgent.shape.limits.parse(undefined);
  return [
    { label: 'Working folder', text: folder ?? 'A new folder of its own', wide: folder !== undefined },
    {
      label: 'Without a card',
      text: unasked.map((effect) => EFFECTS[effect].label).join('; ') || 'Only what a new bot may do',
      wide: unasked.length > 0,
    },
    { label: 'Allowed hosts', text: network.allow.join(', ') || 'None', wide: network.allow.length > 0 },
    ...(extras.length > 0 ? [{ label: 'Computer', text: extras.join('; '), wide: true }] : []),
    {
      label: 'Limits for a run',
      text: `${formatDollars(limits.dollarsPerRun)}, ${formatCount(limits.tokensPerRun)} tokens`,
      wide: limits.dollarsPerRun > usual.dollarsPerRun || limits.tokensPerRun > usual.tokensPerRun,
    },
    { label: 'Model', text: models.chat, wide: false },
  ];
}

function Review({ bot, onClose }: { bot: Imported; onClose(): void }) {
  const [name, setName] = useState(bot.name);
  const create = useCreateBot(() => ({ ...bot, name }));
  return (
    <FormDialog title="Import a bot" submit="Create the bot" action={create} onClose={onClose}>
      <Field label="Name">
        <Input required value={name} onChange={(event) => setName(event.target.value)} />
      </Field>
      <Rows>
        {grantsOf(bot).map(({ label, text, wide }) => (
          <Row key={label} title={label} detail={<ExactText text={text} />}>
            {wide && <Badge tone="warn">Check this</Badge>}
          </Row>
        ))}
      </Rows>
      <Fold summary={<span className="flex-1">Its SOUL.md</span>}>
        <Code text={bot.soul || 'Empty.'} />
      </Fold>
    </FormDialog>
  );
}

export function ImportBot() {
  const picker = useRef<HTMLInputElement>(null);
  const reading = useAction((_, file: File) => readBot(file));
  return (
    <>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) reading.mutate(target.files[0]);
          target.value = '';
        }}
      />
      <Button icon={Upload} onClick={() => picker.current?.click()}>
        Import
      </Button>
      {reading.data && <Review bot={reading.data} onClose={reading.reset} />}
    </>
  );
}
