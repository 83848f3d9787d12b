import { Dialog as Base } from '@base-ui/react/dialog';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from './button.tsx';
import { cn } from './cn.ts';
import { Form } from './form.tsx';
import { Problem } from './status.tsx';

const CENTRED = 'inset-x-3 mx-auto rounded-2xl border';
const SHAPES = {
  box: `${CENTRED} top-[10dvh] max-h-[84dvh] max-w-lg`,
  wide: `${CENTRED} inset-y-3 max-w-5xl sm:inset-y-8`,
  drawer: 'inset-y-0 left-0 w-72 max-w-[85vw] border-r',
};

interface ModalProps {
  title: string;
  shape?: keyof typeof SHAPES;
  onClose(): void;
  children: ReactNode;
}

/** A bare modal surface. It is open for as long as it is rendered. */
export function Modal({ title, shape = 'box', onClose, children }: ModalProps) {
  return (
    <Base.Root open onOpenChange={onClose}>
      <Base.Portal>
        <Base.Backdrop className="fixed inset-0 bg-scrim" />
        <Base.Popup
          aria-label={title}
          className={cn(
            'fixed flex flex-col overflow-hidden bg-page shadow-float outline-none',
            SHAPES[shape],
          )}
        >
          {children}
        </Base.Popup>
      </Base.Portal>
    </Base.Root>
  );
}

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
