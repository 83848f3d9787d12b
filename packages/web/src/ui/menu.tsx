import { cloneElement, lazy, type ReactElement, Suspense, useState } from 'react';
import type { ButtonProps } from './button.tsx';
import type { MenuItem } from './menu-popup.tsx';

const MenuPopup = lazy(() => import('./menu-popup.tsx'));

/** A button with a menu. The script that places and drives menus is large, so it loads on the first click. */
export function Menu({ trigger, items }: { trigger: ReactElement<ButtonProps>; items: MenuItem[] }) {
  const [wanted, setWanted] = useState(false);
  const button = cloneElement(trigger, { 'aria-haspopup': 'menu', onClick: () => setWanted(true) });
  return (
    <Suspense fallback={button}>{wanted ? <MenuPopup trigger={trigger} items={items} /> : button}</Suspense>
  );
}
