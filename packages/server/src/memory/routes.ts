import { api } from '@otterbot/shared';
import type { Clock } from '../core/clock.ts';
import { type Routes, serve } from '../core/route.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';
import { withoutNulls } from '../storage/rows.ts';
import { toAdditions } from './import.ts';
import type { Indexer } from './indexer.ts';
import type { Memories } from './memories.ts';
import type { Stores } from './stores.ts';

export function memoryRoutes(
  { profiles, clock }: { profiles: ProfileStore; clock: Clock },
  memories: Memories,
  stores: Stores,
  indexer: Indexer,
): Routes {
  return (app) => {
    serve(app, api.listMemories, async ({ id, query }) => {
      const agentId = profiles.existing(id);
      const { items, next } = query.q?.trim()
        ? {
            items: (await memories.search(agentId, query.q, query.limit)).map(({ memory }) => memory),
            next: undefined,
          }
        : (stores.ifUsed(agentId)?.list(query) ?? { items: [], next: undefined });
      return { items: items.map(withoutNulls), next };
    });

    serve(app, api.addMemories, async ({ id, body }) => {
      const additions = await toAdditions(body.items, clock.now());
      const added = await memories.addMany(profiles.get(id).id, additions);
      const [first, last] = [added[0], added.at(-1)];
      if (body.wait && first && last) await indexer.embedded(id, first.seq, last.seq);
      return { ids: added.map((memory) => memory.id) };
    });

    serve(app, api.updateMemory, async ({ id, memoryId, body }) => {
      if (body.text) await memories.findShowings(profiles.existing(id));
      return withoutNulls(memories.update(profiles.get(id).id, memoryId, body));
    });

    serve(app, api.forgetMemory, ({ id, memoryId }) => memories.forget(profiles.existing(id), memoryId));

    serve(app, api.getMemoryStatus, ({ id }) => indexer.status(profiles.existing(id)));

    serve(app, api.indexMemories, async ({ id, body }) => {
      indexer.stop(profiles.existing(id));
      if (body.rebuild) await indexer.rebuild(id);
      return indexer.status(id);
    });
  };
}
