import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { lazy } from '../app/lazy.tsx';
import { Button, IconButton } from './button.tsx';
import { cn } from './cn.ts';
import { Form } from './form.tsx';
import type { ModalProps } from './modal-surface.tsx';
import { Problem } from './status.tsx';

/** The script that traps focus is large. The app fetches it at the first touch or key, ahead of need. */
export const loadModal = () => import('./modal-surface.tsx');

/** A bare modal surface. It is open for as long as it is rendered. */
export const Modal = lazy(loadModal, null);

/** A modal with a heading and a Close button. */
export function Dialog({ actions, children, ...modal }: ModalProps & { actions?: ReactNode }) {
  return (
    <Modal {...modal}>
      {/* The content comes first, so that its first field gets the focus. */}
      <div className={cn('flex min-h-0 flex-1 flex-col overflow-auto', !modal.shape && 'p-5')}>
        {children}
      </div>
      <div className="order-first flex items-center gap-2 border-b py-2.5 pr-2.5 pl-5">
        <h2 className="min-w-0 flex-1 truncate font-semibold text-lg">{modal.title}</h2>
        {actions}
        <IconButton label="Close" icon={X} onClick={modal.onClose} />
      </div>
    </Modal>
  );
}

interface FormDialogProps extends Omit<ModalProps, 'shape'> {
  /** The label of the button that goes ahead. */
  submit: string;
  danger?: boolean;
  disabled?: boolean;
  /** From `useAction`, with `inline` set. The dialog closes when it has worked. */
  action: { mutateAsync(): Promise<unknown>; isPending: boolean; error: Error | null };
}

/** Asks for a few fields, or for confirmation, and then acts. */
export function FormDialog({ submit, danger, disabled, action, children, ...modal }: FormDialogProps) {
  return (
    <Dialog {...modal}>
      <Form onSubmit={() => action.mutateAsync().then(modal.onClose, () => {})}>
        {children}
        <Problem error={action.error} />
        <div className="flex justify-end gap-2">
          <Button onClick={modal.onClose}>Cancel</Button>
          <Button
            type="submit"
            look={danger ? 'danger' : 'primary'}
            busy={action.isPending}
            disabled={disabled}
          >
            {submit}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
