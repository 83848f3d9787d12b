import { api } from '@otterbot/shared';
import { type Routes, serve } from '../core/route.ts';
import type { Access } from './access.ts';
import type { Devices } from './devices.ts';
import type { PublicUrl } from './public-url.ts';
import { isPublic } from './same-origin.ts';

export const accessRoutes =
  (access: Access, { devices, publicUrl }: { devices: Devices; publicUrl: PublicUrl }): Routes =>
  (app) => {
    serve(app, api.setPublicUrl, ({ body }) => publicUrl.set(body.url));
    serve(app, api.createSignInLink, ({ request, query }) => {
      const outside = publicUrl.get();
      const here = isPublic(request.headers, outside) ? outside : `http://${request.host}`;
      // The code is in the fragment, which a browser sends to no server and puts in no Referer.
      const path = `/#code=${access.createCode(query.limited ?? false)}`;
      return { url: here + path, publicUrl: outside && outside + path };
    });
    serve(app, api.signIn, ({ body, request, reply }) => {
      const { setCookie, token } = access.signIn(body.code, request.headers);
      reply.header('set-cookie', setCookie);
      return { token };
    });
    serve(app, api.getSession, ({ request }) => ({ ...request.caller, publicUrl: publicUrl.get() }));
    serve(app, api.signOut, ({ request, reply }) => {
      reply.header('set-cookie', access.signOut(request.caller ?? {}, request.headers));
    });
    serve(app, api.listDevices, () => ({ items: devices.list() }));
    serve(app, api.renameDevice, ({ id, body }) => devices.rename(id, body.name));
    serve(app, api.revokeDevice, ({ id }) => devices.revoke(id));
  };
