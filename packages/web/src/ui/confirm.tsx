import type { Client } from '@otterbot/shared';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useAction } from '../app/hooks.ts';
import { IconButton } from './button.tsx';
import { FormDialog } from './dialog.tsx';

interface ConfirmProps {
  /** What is to be done, such as "Delete". It labels the button that goes ahead. */
  verb: string;
  /** What it is done to. */
  what: string;
  act(client: Client): Promise<unknown>;
  /** What follows from it. */
  children: ReactNode;
}

/** Asks before something that cannot be taken back. */
export function ConfirmDialog({ verb, what, act, children, onClose }: ConfirmProps & { onClose(): void }) {
  const action = useAction(act, { inline: true });
  return (
    <FormDialog title={`${verb} ${what}?`} submit={verb} danger action={action} onClose={onClose}>
      <div className="wrap-anywhere flex flex-col gap-4">{children}</div>
    </FormDialog>
  );
}

/** The bin at the end of a row. It asks first. */
export function RemoveButton({ verb = 'Remove', ...props }: Omit<ConfirmProps, 'verb'> & { verb?: string }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <IconButton label={`${verb} ${props.what}`} icon={Trash2} onClick={() => setAsking(true)} />
      {isAsking && <ConfirmDialog verb={verb} {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
