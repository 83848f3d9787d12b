import { type Computer, SandboxKind } from '@otterbot/shared';
import { Moon, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { useAction, useRead } from '../app/hooks.ts';
import { Button } from '../ui/button.tsx';
import { ConfirmDialog } from '../ui/confirm.tsx';
import { capitalise, formatBytes, plural } from '../ui/format.ts';
import { Page, Row, Rows, Section, Stat } from '../ui/layout.tsx';
import { Badge, Loaded } from '../ui/status.tsx';
import { Ago } from '../ui/time.tsx';
import { EngineStatus } from './engine.tsx';
import { usePolling } from './use-polling.ts';

const REFRESH_MS = 3000;

function Controls({ agentId: id, sandboxes }: Computer) {
  const [confirming, setConfirming] = useState(false);
  const sleep = useAction((client) => client.sleepComputer({ id }));
  const isAsleep = Object.values(sandboxes).every(({ state }) => state === 'asleep' || state === 'failed');
  return (
    <div className="flex gap-2">
      <Button icon={Moon} disabled={isAsleep} busy={sleep.isPending} onClick={() => sleep.mutate()}>
        Sleep
      </Button>
      <Button icon={RotateCcw} onClick={() => setConfirming(true)}>
        Reset
      </Button>
      {confirming && (
        <ConfirmDialog
          verb="Reset"
          what="this computer"
          act={(client) => client.resetComputer({ id })}
          onClose={() => setConfirming(false)}
        >
          Its sign-ins, the packages that it installed and the files in its home are erased. The working
          folder stays.
        </ConfirmDialog>
      )}
    </div>
  );
}

export function Overview({ computer }: { computer: Computer }) {
  const activity = useRead('getComputerActivity', { id: computer.agentId });
  usePolling(activity.refetch, REFRESH_MS);
  return (
    <Page>
      <Loaded read={activity}>
        {({ usage, sites }) => (
          <>
            <Section title="Resource use" action={<Controls {...computer} />}>
              <div className="grid grid-cols-2 gap-3">
                {SandboxKind.options.map((kind) => {
                  const used = usage[kind];
                  return (
                    <Stat
                      key={kind}
                      label={capitalise(kind)}
                      value={
                        used ? formatBytes(used.memoryBytes) : capitalise(computer.sandboxes[kind].state)
                      }
                      detail={
                        used &&
                        `${plural(used.processes, 'process', 'processes')}, ${used.cpuSeconds.toFixed(1)} s of CPU`
                      }
                    />
                  );
                })}
              </div>
              <EngineStatus agentId={computer.agentId} />
            </Section>
            <Section title="Sites" hint="Since OtterBot started.">
              <Rows empty="It has reached no site yet.">
                {sites.map(({ site, sandbox, allowed, count, lastAt }) => (
                  <Row
                    key={[site, sandbox, allowed].join()}
                    title={site.replace(/:443$/, '')}
                    detail={
                      <>
                        {plural(count, 'connection')} from the {sandbox === 'browser' ? 'browser' : 'shell'},{' '}
                        <Ago at={lastAt} />
                      </>
                    }
                  >
                    {!allowed && <Badge tone="warn">Refused</Badge>}
                  </Row>
                ))}
              </Rows>
            </Section>
          </>
        )}
      </Loaded>
    </Page>
  );
}
