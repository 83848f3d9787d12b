import { api } from '@otterbot/shared';
import { type Routes, serve } from '../core/route.ts';
import type { NoticeBoard } from './notice-board.ts';

export const noticeRoutes =
  (notices: NoticeBoard): Routes =>
  (app) => {
    serve(app, api.listNotices, ({ query }) => notices.list(query));
    serve(app, api.dismissNotice, ({ id }) => notices.dismiss(id));
  };
