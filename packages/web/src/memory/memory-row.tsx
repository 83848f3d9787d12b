import type { Memory } from '@otterbot/shared';
import { BadgeCheck, Pencil, Pin, PinOff, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { useAction } from '../app/hooks.ts';
import { chatPath } from '../app/paths.ts';
import { IconButton } from '../ui/button.tsx';
import { ConfirmDialog } from '../ui/confirm.tsx';
import { Badge } from '../ui/status.tsx';
import { Ago } from '../ui/time.tsx';
import { MemoryDialog } from './memory-dialog.tsx';

function Source({ id, memory }: { id: string; memory: Memory }) {
  const { kind, speaker, source, learnedIn } = memory;
  if (!learnedIn) return <span>{[speaker, source].filter(Boolean).join(', in ') || 'Added by you'}</span>;
  return (
    <Link href={chatPath(id, learnedIn)} className="underline underline-offset-2 hover:text-ink">
      {kind === 'summary' ? 'Summary of a conversation' : 'From a conversation'}
    </Link>
  );
}

export function MemoryRow({ id, memory }: { id: string; memory: Memory }) {
  const { id: memoryId, text, pinned, origin, replaced } = memory;
  const [dialog, setDialog] = useState<'edit' | 'forget'>();
  const close = () => setDialog(undefined);
  const change = useAction((client, body: Partial<Pick<Memory, 'pinned' | 'origin'>>) =>
    client.updateMemory({ id, memoryId, body }),
  );
  return (
    <li className="flex flex-col px-4 pt-3 pb-2">
      <p dir="auto" className="wrap-anywhere line-clamp-6 whitespace-pre-wrap">
        {text}
      </p>
      {replaced && <p className="wrap-anywhere line-clamp-2 text-muted text-sm">Before: {replaced}</p>}
      <div className="flex items-center gap-2">
        <div className="wrap-anywhere flex min-w-0 flex-1 flex-wrap items-center gap-x-2.5 gap-y-1 py-1 text-muted text-xs">
          {pinned && <Badge tone="accent">Pinned</Badge>}
          {origin === 'outside' && <Badge tone="warn">Outside text</Badge>}
          <Source id={id} memory={memory} />
          <Ago at={memory.at} />
        </div>
        <div className="-mr-2 flex">
          {origin === 'outside' && (
            <IconButton
              label="Vouch for it"
              icon={BadgeCheck}
              onClick={() => change.mutate({ origin: 'owner' })}
            />
          )}
          <IconButton
            label={pinned ? 'Unpin' : 'Pin'}
            icon={pinned ? PinOff : Pin}
            onClick={() => change.mutate({ pinned: !pinned })}
          />
          <IconButton label="Edit" icon={Pencil} onClick={() => setDialog('edit')} />
          <IconButton label="Forget" icon={Trash2} onClick={() => setDialog('forget')} />
        </div>
      </div>
      {dialog === 'edit' && <MemoryDialog id={id} memory={memory} onClose={close} />}
      {dialog === 'forget' && (
        <ConfirmDialog
          verb="Forget"
          what="this"
          act={(client) => client.forgetMemory({ id, memoryId })}
          onClose={close}
        >
          <p className="line-clamp-6 border-l-2 pl-3">{text}</p>
          <p className="text-muted text-sm">
            It is erased, and cannot be brought back. Your own messages stay.
          </p>
        </ConfirmDialog>
      )}
    </li>
  );
}
