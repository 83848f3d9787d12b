import { useEffect } from 'react';
import { useApp } from '../app/app.ts';
import { useRuns } from '../app/hooks.ts';
import { useHidden } from '../app/use-media.ts';

/** Marks a conversation's ended runs as seen, while it is in front of the owner. */
export function useMarkSeen(conversationId: string): void {
  const { client } = useApp();
  const visible = !useHidden();
  const unseen = useRuns('unseen').data?.items;
  useEffect(() => {
    const ids = unseen?.filter((run) => run.conversationId === conversationId).map((run) => run.id) ?? [];
    // If this fails they stay on Home, which is harmless.
    if (visible && ids.length > 0) client.markRunsSeen({ body: { ids } }).catch(() => {});
  }, [client, conversationId, unseen, visible]);
}
