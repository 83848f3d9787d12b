import { Dialog as Base } from '@base-ui/react/dialog';
import type { ReactNode } from 'react';
import { cn } from './cn.ts';

const CENTRED = 'inset-x-3 mx-auto rounded-2xl border';
const SHAPES = {
  box: `${CENTRED} top-[10dvh] max-h-[84dvh] max-w-lg`,
  wide: `${CENTRED} inset-y-3 max-w-5xl mt-[env(safe-area-inset-top)] mb-[env(safe-area-inset-bottom)] sm:inset-y-8`,
  drawer: 'inset-y-0 left-0 w-72 max-w-[85vw] border-r bg-bank p-safe',
};

export interface ModalProps {
  title: string;
  shape?: keyof typeof SHAPES;
  onClose(): void;
  children: ReactNode;
}

export default function ModalSurface({ title, shape = 'box', onClose, children }: ModalProps) {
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
