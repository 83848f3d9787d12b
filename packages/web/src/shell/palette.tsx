import { Search, SunMoon } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { useLocation } from 'wouter';
import { useApp } from '../app/app.ts';
import { useAllowed, useRead } from '../app/hooks.ts';
import { botPath } from '../app/paths.ts';
import { BOT_VIEWS } from '../bot/views.ts';
import { SETTINGS_SECTIONS } from '../settings/sections.ts';
import { Modal } from '../ui/dialog.tsx';
import { Key } from '../ui/layout.tsx';
import { Otter } from '../ui/otter.tsx';
import { useLinks } from './screens.ts';

interface Command {
  label: string;
  icon: ReactNode;
  keys?: string;
  run(): void;
}

const MOST_SHOWN = 50;

function useCommands(): Command[] {
  const [, navigate] = useLocation();
  const { theme } = useApp();
  const bots = useRead('listAgents').data?.items ?? [];
  return [
    ...useLinks().map(({ label, icon: Icon, key, href }) => ({
      label,
      icon: <Icon />,
      keys: key && `G ${key.toUpperCase()}`,
      run: () => navigate(href),
    })),
    ...useAllowed(BOT_VIEWS).flatMap((view) =>
      bots.map((bot) => ({
        label: `${bot.name}: ${view.label}`,
        icon: <Otter look={bot.avatar} className="-mx-0.5 size-5" />,
        run: () => navigate(botPath(bot.id, view.id)),
      })),
    ),
    ...useAllowed(SETTINGS_SECTIONS).map(({ id, label, icon: Icon }) => ({
      label: `Settings: ${label}`,
      icon: <Icon />,
      run: () => navigate(`/settings/${id}`),
    })),
    ...(['light', 'dark', 'system'] as const).map((choice) => ({
      label: `Use the ${choice} theme`,
      icon: <SunMoon />,
      run: () => theme.setState({ theme: choice }),
    })),
  ];
}

export default function Palette({ onClose }: { onClose(): void }) {
  const id = useId();
  const [query, setQuery] = useState('');
  const [active, setActive] = useState(0);
  const words = query.toLowerCase().split(/\s+/);
  const matches = useCommands()
    .filter(({ label }) => words.every((word) => label.toLowerCase().includes(word)))
    .slice(0, MOST_SHOWN);

  function run(command: Command | undefined) {
    if (!command) return;
    onClose();
    command.run();
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step && event.key !== 'Enter') return;
    event.preventDefault();
    if (!step) return run(matches[active]);
    const next = (active + step + matches.length) % matches.length;
    setActive(next);
    document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <Modal title="Command palette" onClose={onClose}>
      <div className="flex items-center gap-3 border-b px-4">
        <Search className="text-muted" />
        <input
          role="combobox"
          aria-label="Go to a screen or a bot"
          aria-expanded={matches.length > 0}
          aria-controls={id}
          aria-activedescendant={matches[active] && `${id}-${active}`}
          placeholder="Go to a screen or a bot…"
          className="h-12 min-w-0 flex-1 text-lg outline-none"
          value={query}
          onChange={(event) => {
            setQuery(event.target.value);
            setActive(0);
          }}
          onKeyDown={onKeyDown}
        />
      </div>
      <div id={id} role="listbox" aria-label="Commands" className="max-h-96 overflow-y-auto p-2 empty:hidden">
        {matches.map((command, index) => (
          <button
            // biome-ignore lint/suspicious/noArrayIndexKey: two bots may share a name
            key={index}
            id={`${id}-${index}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            className="flex h-9 w-full items-center gap-3 rounded-lg px-2.5 text-muted aria-selected:bg-wash"
            onPointerMove={() => setActive(index)}
            onClick={() => run(command)}
          >
            {command.icon}
            <span className="mr-auto truncate text-ink">{command.label}</span>
            {command.keys && <Key>{command.keys}</Key>}
          </button>
        ))}
      </div>
      {matches.length === 0 && <p className="p-6 text-center text-muted">Nothing matches “{query}”.</p>}
    </Modal>
  );
}
