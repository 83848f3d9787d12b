import { type AuditEntry, type AuditFilter, AuditKind, api } from '@otterbot/shared';
import { Download, ShieldCheck, X } from 'lucide-react';
import { useState } from 'react';
import { linkTo } from '../app/credential.ts';
import { useAction, useRun } from '../app/hooks.ts';
import { Header } from '../shell/header.tsx';
import { Button } from '../ui/button.tsx';
import { download } from '../ui/download.ts';
import { capitalise, plural } from '../ui/format.ts';
import { Menu } from '../ui/menu.tsx';
import { Notice } from '../ui/status.tsx';
import { EntryDialog } from './entry-dialog.tsx';
import { Feed } from './feed.tsx';
import { FilterBar, FilterSelect, useFilter } from './filter.tsx';

export default function Activity() {
  const [{ agentId, runId, kind }, setFilter] = useFilter();
  const filter: AuditFilter = { agentId, runId, kind: AuditKind.safeParse(kind).data };
  const [entry, setEntry] = useState<AuditEntry>();
  const run = useRun(filter.runId);
  const verify = useAction((client) => client.verifyAudit());
  const exports = (['csv', 'jsonl'] as const).map((format) => ({
    label: format === 'csv' ? 'As CSV' : 'As JSON Lines',
    icon: Download,
    onSelect: () => download(linkTo(api.exportAudit, { query: { ...filter, format } })),
  }));
  return (
    <>
      <Header title="Activity">
        <Menu trigger={<Button icon={Download}>Export</Button>} items={exports} />
        <Button icon={ShieldCheck} busy={verify.isPending} onClick={() => verify.mutate()}>
          Verify
        </Button>
      </Header>
      <div className="flex flex-col gap-3 border-b px-4 py-3">
        {verify.data && (
          <Notice tone={verify.data.ok ? 'good' : 'danger'}>
            {verify.data.ok
              ? `The log is intact: ${plural(verify.data.entries, 'entry', 'entries')} checked.`
              : `The log does not verify. ${verify.data.problem}`}
          </Notice>
        )}
        <FilterBar>
          <FilterSelect field="kind" label="Kind">
            <option value="">All kinds</option>
            {AuditKind.options.map((kind) => (
              <option key={kind} value={kind}>
                {capitalise(kind)}s
              </option>
            ))}
          </FilterSelect>
          {filter.runId && (
            <Button
              title="Show all runs"
              className="h-9 max-w-full sm:max-w-80"
              onClick={() => setFilter('runId', '')}
            >
              <span className="truncate">Run: {run?.request ?? filter.runId}</span> <X />
            </Button>
          )}
        </FilterBar>
      </div>
      <Feed key={JSON.stringify(filter)} filter={filter} onOpen={setEntry} />
      {entry && <EntryDialog entry={entry} onClose={() => setEntry(undefined)} />}
    </>
  );
}
