import { usePendingCards } from '../app/hooks.ts';
import { Badge } from '../ui/status.tsx';

export function PendingCount() {
  const count = usePendingCards().data?.items.length;
  return count ? <Badge tone="warn">{count}</Badge> : null;
}
