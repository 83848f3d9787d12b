import { type Alert, ROUTINE_LIMITS, type Series } from '@otterbot/shared';
import { and, desc, eq } from 'drizzle-orm';
import type { Clock } from '../core/clock.ts';
import { Fault } from '../core/errors.ts';
import type { NoticeBoard } from '../notices/notice-board.ts';
import type { Database } from '../storage/database.ts';
import type { FiringRow } from './history.ts';
import { linkTo, type RoutineRow, type RoutineStore } from './routine-store.ts';
import { numbers } from './schema.ts';

interface Deps {
  control: Database;
  store: RoutineStore;
  notices: NoticeBoard;
  clock: Clock;
}

/** A model writes "Unpaid total" one week and "unpaid_total" the next. */
const keyOf = (name: string) =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ');

function breach({ above, below }: Alert, value: number): string | undefined {
  if (above !== undefined && value > above) return `above ${above}`;
  return below !== undefined && value < below ? `below ${below}` : undefined;
}

/** The named numbers that runs record: one value of each name for a run. */
export class Numbers {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** The owner is told when a number crosses a threshold, and not again while it stays there. */
  record(routine: RoutineRow, firing: FiringRow, values: Record<string, number>): void {
    const { control, store, notices, clock } = this.#deps;
    const { id: routineId, agentId, alerts } = routine;
    control.transaction(() => {
      const names = new Map(
        [...alerts.map(({ name }) => name), ...this.#names(routineId)].map((name) => [keyOf(name), name]),
      );
      for (const [given, value] of Object.entries(values)) {
        const name = names.get(keyOf(given)) ?? given;
        if (!names.has(keyOf(name)) && names.size >= ROUTINE_LIMITS.series)
          throw new Fault('invalid', `A routine records under ${ROUTINE_LIMITS.series} names at most.`);
        names.set(keyOf(name), name);
        const past = alerts
          .filter((alert) => keyOf(alert.name) === keyOf(name))
          .map((alert) => breach(alert, value))
          .find(Boolean);
        if (past && !this.#newest(routineId, name, 1)[0]?.alarming) {
          const notice = { title: `${name} is ${past}`, text: `"${routine.name}" recorded ${value}.` };
          notices.post(`routine-alert:${firing.id}:${name}`, {
            ...notice,
            tone: 'news',
            agentId,
            link: linkTo(routine),
          });
        }
        const point = { value, alarming: past !== undefined, at: clock.now().toISOString() };
        control.orm
          .insert(numbers)
          .values({ ...point, routineId, agentId, name, firingSeq: firing.seq })
          .onConflictDoUpdate({ target: [numbers.routineId, numbers.name, numbers.firingSeq], set: point })
          .run();
      }
      store.announce();
    });
  }

  series(routineId: string, length: number): Series[] {
    return this.#names(routineId).map((name) => ({
      name,
      points: this.#newest(routineId, name, length).reverse(),
    }));
  }

  #names(routineId: string): string[] {
    const query = this.#deps.control.orm.selectDistinct({ name: numbers.name }).from(numbers);
    return query
      .where(eq(numbers.routineId, routineId))
      .all()
      .map(({ name }) => name);
  }

  #newest(routineId: string, name: string, limit: number) {
    return this.#deps.control.orm
      .select()
      .from(numbers)
      .where(and(eq(numbers.routineId, routineId), eq(numbers.name, name)))
      .orderBy(desc(numbers.firingSeq))
      .limit(limit)
      .all();
  }
}
