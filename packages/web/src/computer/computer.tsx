import type { Computer as ComputerState } from '@otterbot/shared';
import { Activity, Folder, Globe, Hand, Monitor, SquareTerminal, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { useAction, useRead } from '../app/hooks.ts';
import { lazy } from '../app/lazy.tsx';
import { botPath } from '../app/paths.ts';
import type { BotViewProps } from '../bot/view-props.ts';
import { Button } from '../ui/button.tsx';
import { cn } from '../ui/cn.ts';
import { Tabs } from '../ui/layout.tsx';
import { Loaded } from '../ui/status.tsx';
import { Awake } from './awake.tsx';
import { HomeFiles } from './home-files.tsx';
import { Overview } from './overview.tsx';
import { SideChat } from './side-chat.tsx';

const Screen = lazy(() => import('./screen.tsx'));
const Terminal = lazy(() => import('./terminal.tsx'));

const PANES = [
  { id: 'browser', label: 'Browser', icon: Globe, sandbox: 'browser' },
  { id: 'desktop', label: 'Desktop', icon: Monitor, sandbox: 'workbench' },
  { id: 'terminal', label: 'Terminal', icon: SquareTerminal, sandbox: 'workbench' },
  { id: 'files', label: 'Home', icon: Folder, sandbox: 'workbench' },
  { id: 'status', label: 'Status', icon: Activity, sandbox: undefined },
] as const;

type Pane = (typeof PANES)[number];

const isScreen = ({ id }: Pane) => id === 'browser' || id === 'desktop';

function PaneBody({ pane, computer }: { pane: Pane; computer: ComputerState }) {
  const { id, sandbox } = pane;
  const { agentId, takenOver } = computer;
  if (!sandbox) return <Overview computer={computer} />;
  return (
    <Awake computer={computer} sandbox={sandbox}>
      {id === 'files' && <HomeFiles agentId={agentId} />}
      {isScreen(pane) && <Screen agentId={agentId} sandbox={sandbox} inControl={takenOver} />}
    </Awake>
  );
}

/** Once opened it outlasts a look at another pane, which would otherwise end what runs in it. */
function KeptTerminal({ agentId, shown }: { agentId: string; shown: boolean }) {
  const [wanted, setWanted] = useState(shown);
  if (shown && !wanted) setWanted(true);
  return wanted && <Terminal agentId={agentId} hidden={!shown} />;
}

/** Who has the keyboard and the mouse, and the way to change that. */
function Control({ computer, botName, pane }: { computer: ComputerState; botName: string; pane: Pane }) {
  const { agentId: id, takenOver } = computer;
  const { sandbox } = pane;
  const engine = useRead('getComputerEngine', { query: { agentId: id } }).data;
  const swap = useAction(async (client) => {
    await client.updateComputer({ id, body: { takenOver: !takenOver } });
    if (!takenOver && sandbox) await client.wakeComputer({ id, sandbox });
  });
  if (!takenOver && (!isScreen(pane) || (engine && !engine.driver))) return null;
  return (
    <div
      className={cn(
        'mx-3 mt-3 flex items-center gap-3 rounded-xl py-1.5 pr-1.5 pl-3.5',
        takenOver ? 'bg-accent-soft' : 'bg-wash',
      )}
    >
      <p role="status" className="wrap-anywhere min-w-0 flex-1 text-sm">
        {takenOver
          ? `You have control. ${botName} cannot use or see this computer.`
          : 'You are watching. Take over to use the keyboard and mouse.'}
      </p>
      <Button
        look={takenOver ? 'primary' : 'plain'}
        icon={takenOver ? Undo2 : Hand}
        busy={swap.isPending}
        onClick={() => swap.mutate()}
      >
        {takenOver ? 'Hand back' : 'Take over'}
      </Button>
    </div>
  );
}

export default function Computer({ bot, item }: BotViewProps) {
  const read = useRead('getComputer', { id: bot.id });
  const { browser, workbench } = read.data?.sandboxes ?? {};
  // With no pane named, it follows the bot.
  const busiest = PANES[browser?.state === 'asleep' && workbench?.state !== 'asleep' ? 1 : 0];
  const pane = PANES.find(({ id }) => id === item) ?? busiest;
  const tabs = PANES.map((each) => ({
    ...each,
    href: botPath(bot.id, 'computer', each.id),
    current: each === pane,
  }));
  return (
    <div className="flex min-h-0 flex-1">
      <div className="flex min-w-0 flex-1 flex-col">
        <Loaded read={read}>
          {(computer) => (
            <>
              <Tabs
                label="Computer"
                tabs={tabs}
                className="h-12 items-center border-b px-2 max-sm:[&_svg]:hidden"
              />
              <div className="flex min-h-0 flex-1 flex-col overflow-y-auto">
                <Control computer={computer} botName={bot.name} pane={pane} />
                <PaneBody pane={pane} computer={computer} />
                {computer.sandboxes.workbench.state === 'awake' && (
                  <KeptTerminal agentId={bot.id} shown={pane.id === 'terminal'} />
                )}
              </div>
            </>
          )}
        </Loaded>
      </div>
      <aside aria-label="Chat" className="hidden w-88 shrink-0 flex-col border-l lg:flex 2xl:w-112">
        <SideChat bot={bot} />
      </aside>
    </div>
  );
}
