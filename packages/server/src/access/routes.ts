import { api } from '@otterbot/shared';
import { type Routes, serve } from '../core/route.ts';
import type { Access } from './access.ts';

export const accessRoutes =
  (access: Access): Routes =>
  (app) => {
    // The code is in the fragment, which a browser sends to no server and puts in no Referer.
    serve(app, api.createSignInLink, ({ request }) => ({
      url: `http://${request.host}/#code=${access.createCode()}`,
    }));
    serve(app, api.signIn, ({ body, reply }) => void reply.header('set-cookie', access.signIn(body.code)));
    serve(app, api.signOut, ({ request, reply }) => {
      reply.header('set-cookie', access.signOut(access.identify(request.headers) ?? ''));
    });
  };
