import { Split } from 'lucide-react';
import { usePages } from '../app/hooks.ts';
import { RunRow } from '../home/run-row.tsx';
import { stateOfRun } from '../plans/states.ts';
import { Header } from '../shell/header.tsx';
import { More, Page, Rows } from '../ui/layout.tsx';
import { Empty, Loaded, Status } from '../ui/status.tsx';
import { FilterBar, useFilter } from './filter.tsx';

export default function Subagents() {
  const [{ agentId }] = useFilter();
  const pages = usePages('listRuns', { query: { kind: 'subagent', agentId, limit: 40 } });
  return (
    <>
      <Header title="Activity" />
      <div className="border-b px-4 py-3">
        <FilterBar />
      </div>
      <Page className="gap-3">
        <Loaded read={pages}>
          {(runs) =>
            runs.length > 0 ? (
              <Rows>
                {runs.map((run) => (
                  <RunRow key={run.id} run={run} state={<Status {...stateOfRun(run)} />} />
                ))}
              </Rows>
            ) : (
              <Empty icon={Split} title="No subagents yet">
                A bot can hand a job to a copy of itself. Each one’s goal, state and result shows here.
              </Empty>
            )
          }
        </Loaded>
        <More pages={pages} />
      </Page>
    </>
  );
}
