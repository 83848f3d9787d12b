import { api, type Channel, ChannelService } from '@otterbot/shared';
import { parseOrFault } from '../core/errors.ts';
import { type Routes, serve } from '../core/route.ts';
import type { ProfileStore } from '../profiles/profile-store.ts';
import type { ChannelStore } from './channel-store.ts';
import type { Link } from './link.ts';
import type { Outbox } from './outbox.ts';

interface Deps {
  profiles: ProfileStore;
  store: ChannelStore;
  outbox: Outbox;
  links: ReadonlyMap<ChannelService, Link>;
  /** Brings the connection into line with what is stored. */
  relink(service: ChannelService): void;
}

export function channelRoutes({ profiles, store, outbox, links, relink }: Deps): Routes {
  function view(service: ChannelService): Channel {
    const row = store.get(service);
    return {
      ...row,
      ownerName: row.owner?.name,
      pairedAt: row.owner?.pairedAt,
      ...(links.get(service)?.standing ?? { state: 'off' }),
    };
  }

  return (app) => {
    serve(app, api.listChannels, () => ({ items: store.all().map(({ service }) => view(service)) }));
    serve(app, api.putChannel, ({ service: name, body }) => {
      const service = parseOrFault(ChannelService, name, 'Bad service');
      store.put(service, body);
      relink(service);
      return view(service);
    });
    serve(app, api.updateChannel, ({ service: name, body }) => {
      const { service } = store.get(name);
      if (body.defaultAgent) profiles.existing(body.defaultAgent);
      store.update(service, body);
      return view(service);
    });
    serve(app, api.deleteChannel, ({ service: name }) => {
      const { service } = store.get(name);
      store.remove(service);
      relink(service);
    });
    serve(app, api.pairChannel, ({ service }) => store.startPairing(store.get(service).service));
    serve(app, api.listUndelivered, ({ query }) => outbox.undelivered(query));
    serve(app, api.retryUndelivered, ({ id }) => outbox.retry(id));
    serve(app, api.discardUndelivered, ({ id }) => outbox.discard(id));
  };
}
