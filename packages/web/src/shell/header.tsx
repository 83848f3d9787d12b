import { Menu } from 'lucide-react';
import { createContext, type ReactNode, use, useEffect } from 'react';
import { usePendingCards } from '../app/hooks.ts';
import { IconButton } from '../ui/button.tsx';

export const OpenSidebar = createContext(() => {});

/** The bar at the top of every screen. It also titles the browser's tab, with the number of waiting cards. */
export function Header({ title, lead, children }: { title: string; lead?: ReactNode; children?: ReactNode }) {
  const waiting = usePendingCards().data?.items.length ?? 0;
  useEffect(() => {
    document.title = `${waiting > 0 ? `(${waiting}) ` : ''}${title} · OtterBot`;
  }, [title, waiting]);
  return (
    <header className="flex shrink-0 flex-wrap items-center gap-x-2 border-b px-2 md:px-4">
      <span className="relative md:hidden">
        <IconButton label="Open the menu" icon={Menu} onClick={use(OpenSidebar)} />
        {waiting > 0 && <span className="absolute top-1 right-1 size-2 rounded-full bg-warn" />}
      </span>
      {lead}
      <h1 className="flex-1 basis-12 truncate font-semibold text-read leading-13">{title}</h1>
      {children}
    </header>
  );
}
