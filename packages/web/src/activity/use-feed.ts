import type { AuditEntry, AuditFilter } from '@otterbot/shared';
import { useEffect, useMemo, useState } from 'react';
import { useApp } from '../app/app.ts';
import { usePages } from '../app/hooks.ts';

function matches(entry: AuditEntry, filter: AuditFilter): boolean {
  return Object.entries(filter).every(
    ([field, value]) => !value || entry[field as keyof AuditFilter] === value,
  );
}

/** The audit log, newest first: entries as they happen, above the pages read so far. One filter for its life. */
export function useFeed(initialFilter: AuditFilter) {
  const { session } = useApp();
  const [filter] = useState(initialFilter);
  const [arrived, setArrived] = useState<AuditEntry[]>([]);
  const pages = usePages('listAudit', { query: filter });
  useEffect(() => {
    let batch: AuditEntry[] = [];
    function show() {
      const newest = batch.reverse();
      batch = [];
      setArrived((earlier) => newest.concat(earlier));
    }
    return session.follow({
      onEvent(event) {
        if (event.type !== 'audit' || !matches(event.entry, filter)) return;
        if (batch.push(event.entry) === 1) requestAnimationFrame(show);
      },
      onReset: () => setArrived([]),
    });
  }, [session, filter]);
  const data = useMemo(() => {
    const newestRead = pages.data?.[0]?.seq ?? 0;
    return pages.data && arrived.filter(({ seq }) => seq > newestRead).concat(pages.data);
  }, [arrived, pages.data]);
  return { ...pages, data };
}
