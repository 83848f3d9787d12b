import { useRead } from '../app/hooks.ts';
import { Command } from '../ui/command.tsx';
import { Section } from '../ui/layout.tsx';
import { Loaded, Notice } from '../ui/status.tsx';
import { usePolling } from './use-polling.ts';

const LOOK_AGAIN_MS = 3000;

/** What runs the computers. With no engine, it gives the command for one and notices when it is there. */
export function EngineStatus({ agentId }: { agentId?: string }) {
  const engine = useRead('getComputerEngine', { query: { agentId } });
  usePolling(engine.refetch, Boolean(engine.data?.fix && !engine.data.driver) && LOOK_AGAIN_MS);
  return (
    <Loaded read={engine}>
      {({ driver, summary, fix, off }) => (
        <>
          <Notice tone={driver ? 'good' : off ? 'neutral' : 'warn'}>
            <span className="wrap-anywhere">
              {driver ? `${agentId ? 'It runs' : 'Computers run'} on ${summary}.` : summary}
            </span>
          </Notice>
          {fix && (
            <>
              <p className="text-muted text-sm">
                {driver
                  ? 'For those limits and a full desktop, run this in a terminal:'
                  : 'Run this in a terminal. This page will notice when it is done, and all else works meanwhile.'}
              </p>
              <Command text={fix} />
            </>
          )}
        </>
      )}
    </Loaded>
  );
}

export default function EngineSection({ agentId }: { agentId?: string }) {
  return (
    <Section title="Computers" hint="Each bot gets a sandboxed Linux desktop, with a browser and a terminal.">
      <EngineStatus agentId={agentId} />
    </Section>
  );
}
