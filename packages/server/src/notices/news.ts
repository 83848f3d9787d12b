import type { Approval, Notice } from '@otterbot/shared';
import type { ApprovalStore } from '../approvals/approval-store.ts';
import type { RunRow, RunStore } from '../inbox/run-store.ts';
import type { NoticeBoard } from './notice-board.ts';

/** Small enough to store in an outbox, and to look up when its turn comes. */
export interface NewsRef {
  kind: 'card' | 'run' | 'notice';
  id: string;
}

export type NewsItem =
  { kind: 'card'; card: Approval } | { kind: 'run'; run: RunRow } | { kind: 'notice'; notice: Notice };

interface Deps {
  approvals: ApprovalStore;
  runs: RunStore;
  notices: NoticeBoard;
}

/** A run that another waits for is born seen, and one that was stopped is no news to whoever stopped it. */
const isNews = ({ seen, status }: RunRow) => !seen && status !== 'stopped';

/** What the owner should be told while away: cards, notices, and the ends of the runs that Home lists. */
export class News {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** The listener is called inside the transaction that makes the news, so what it stores happens exactly once. */
  onNews(listener: (ref: NewsRef) => void): void {
    const { approvals, runs, notices } = this.#deps;
    approvals.onRaise((id) => listener({ kind: 'card', id }));
    notices.onPost((id) => listener({ kind: 'notice', id }));
    runs.onEnd((run) => isNews(run) && listener({ kind: 'run', id: run.id }));
  }

  /** Undefined once it has been decided, seen, dismissed or erased. */
  read({ kind, id }: NewsRef): NewsItem | undefined {
    const { approvals, runs, notices } = this.#deps;
    if (kind === 'card') {
      const card = approvals.find(id);
      return card?.status === 'pending' ? { kind, card } : undefined;
    }
    if (kind === 'run') {
      const run = runs.find(id);
      return run && isNews(run) ? { kind, run } : undefined;
    }
    const notice = notices.findOpen(id);
    return notice && { kind, notice };
  }
}
