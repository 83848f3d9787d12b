import type { Pack, PackKind } from '@otterbot/shared';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useAction, useRead } from '../app/hooks.ts';
import { IconButton } from '../ui/button.tsx';
import { Segments } from '../ui/choices.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field, FileInput } from '../ui/form.tsx';
import { Row, Rows } from '../ui/layout.tsx';
import { Badge, Loaded, Problem } from '../ui/status.tsx';
import { readPack } from './read-pack.ts';

const KINDS = [
  { value: 'workers', label: 'Looks', hint: 'A .glb file, with or without its manifest.json.' },
  { value: 'environments', label: 'Environments', hint: 'A .glb file of pieces, for a scene to lay out.' },
  { value: 'scenes', label: 'Scenes', hint: 'A manifest.json that lays out an environment.' },
] as const;

export function PacksDialog({ onClose }: { onClose(): void }) {
  const [kind, setKind] = useState<PackKind>('workers');
  const packs = useRead('listPacks');
  const add = useAction(async (client, files: File[]) => client.putPack(await readPack(kind, files)), {
    inline: true,
    done: 'Added',
  });
  const remove = useAction((client, { kind, id }: Pack) => client.deletePack({ kind, id }));
  function show(next: PackKind) {
    setKind(next);
    add.reset();
  }
  return (
    <Dialog title="Packs" onClose={onClose}>
      <div className="flex flex-col gap-4">
        <Segments label="Kind" options={KINDS} value={kind} onChange={show} />
        <Field label="Add a pack" hint={KINDS.find(({ value }) => value === kind)?.hint}>
          <FileInput
            multiple
            accept=".glb,.json"
            disabled={add.isPending}
            onChange={({ target }) => {
              if (target.files?.length) add.mutate([...target.files]);
              target.value = '';
            }}
          />
        </Field>
        <Problem error={add.error} />
        <Loaded read={packs}>
          {({ items }) => (
            <Rows empty="You have added none of these.">
              {items
                .filter((pack) => pack.kind === kind && (!pack.builtIn || pack.problem))
                .map((pack) => (
                  <Row key={pack.id} title={pack.name} detail={pack.problem}>
                    {pack.problem && <Badge tone="danger">Broken</Badge>}
                    <IconButton
                      label={`Remove ${pack.name}`}
                      icon={Trash2}
                      onClick={() => remove.mutate(pack)}
                    />
                  </Row>
                ))}
            </Rows>
          )}
        </Loaded>
      </div>
    </Dialog>
  );
}
