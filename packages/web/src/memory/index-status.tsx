import { useAction, useRead } from '../app/hooks.ts';
import { Button } from '../ui/button.tsx';
import { plural } from '../ui/format.ts';
import { Notice } from '../ui/status.tsx';

/** Says when search goes by words alone, and why. */
export function IndexStatus({ id }: { id: string }) {
  const status = useRead('getMemoryStatus', { id });
  const retry = useAction((client) => client.indexMemories({ id, body: {} }).then(() => status.refetch()));
  if (!status.data) return null;
  const { count, waiting, download, problem } = status.data;
  if (download === undefined && problem) {
    const again = (
      <Button busy={retry.isPending} onClick={() => retry.mutate()}>
        Try again
      </Button>
    );
    return (
      <Notice tone="warn" action={again}>
        Searching by words only. {problem}
      </Notice>
    );
  }
  if (download === undefined && waiting === 0) return null;
  return (
    <Notice>
      {download === undefined
        ? `Indexing: ${plural(waiting, 'memory', 'memories')} of ${count.toLocaleString()} can be found only by words so far.`
        : `Fetching the built-in model: ${Math.round(download * 100)}%. Until it is here, search goes by words only.`}
    </Notice>
  );
}
