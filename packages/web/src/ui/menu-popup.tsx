import { Menu as Base } from '@base-ui/react/menu';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { cn } from './cn.ts';

export interface MenuItem {
  label: string;
  icon: LucideIcon;
  danger?: boolean;
  onSelect(): void;
}

export default function MenuPopup({ trigger, items }: { trigger: ReactElement; items: MenuItem[] }) {
  return (
    <Base.Root defaultOpen>
      <Base.Trigger render={trigger} />
      <Base.Portal>
        <Base.Positioner align="end" sideOffset={4}>
          <Base.Popup className="min-w-48 rounded-xl border bg-surface p-1 shadow-float outline-none">
            {items.map(({ label, icon: Icon, danger, onSelect }) => (
              <Base.Item
                key={label}
                onClick={onSelect}
                className={cn(
                  'flex cursor-pointer items-center gap-2.5 rounded-lg px-2.5 py-1.5 text-sm outline-none data-highlighted:bg-wash pointer-coarse:py-2.5',
                  danger && 'text-danger',
                )}
              >
                <Icon />
                {label}
              </Base.Item>
            ))}
          </Base.Popup>
        </Base.Positioner>
      </Base.Portal>
    </Base.Root>
  );
}
