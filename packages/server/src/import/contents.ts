import { setImmediate as breathe } from 'node:timers/promises';
import { describeFinding, NewRoutine } from '@otterbot/shared';
import { isNotNull } from 'drizzle-orm';
import { Fault, parseOrFault, toFault } from '../core/errors.ts';
import { oneLine } from '../core/text.ts';
import { memories } from '../memory/agent-schema.ts';
import { readSchedule } from '../scheduler/calendar/index.ts';
import type { Context } from './bots.ts';
import { judge, leftOut, type Step } from './step.ts';

const MEMORIES_AT_ONCE = 200;

export async function memorySteps({ bots, ledger, agentDatabases, memory, hide }: Context): Promise<Step[]> {
  /** A crash may have come between storing these and the ledger's note. */
  const storedIn = (id: string) =>
    agentDatabases
      .get(id)
      .orm.select({ source: memories.source, text: memories.text })
      .from(memories)
      .where(isNotNull(memories.source))
      .all()
      .map(({ source, text }) => `${source}\n${text}`);

  const steps: Step[] = [];
  for (const { id, from, exists, keyOf } of bots.filter(({ from }) => from.notes.length > 0)) {
    const stored = new Set(exists ? storedIn(id) : []);
    const fresh = new Map<string, (typeof from.notes)[number]>();
    for (const [index, note] of from.notes.entries()) {
      if (index % MEMORIES_AT_ONCE === 0) await breathe();
      const [key, text] = [keyOf('memory', note.source, note.text), hide(note.text)];
      const isKnown = exists && (ledger.holderOf(key) || stored.has(`${note.source}\n${text}`));
      if (!isKnown) fresh.set(key, { ...note, text });
    }
    const shown = fresh.size > 0 ? [...fresh.values()] : from.notes;
    const files = [...new Set(shown.map(({ source }) => source))];
    steps.push({
      kind: 'memories',
      name: shown.length.toLocaleString('en'),
      agentId: id,
      status: fresh.size > 0 ? 'new' : 'present',
      detail: `From ${files.slice(0, 3).join(', ')}${files.length > 3 ? ` and ${files.length - 3} more` : ''}.`,
      async apply() {
        for (const rest = [...fresh]; rest.length > 0; await breathe()) {
          const batch = new Map(rest.splice(0, MEMORIES_AT_ONCE));
          // Another program wrote them, and there is no knowing what it had read.
          memory.memories.add(
            id,
            [...batch.values()].map((note) => ({ ...note, marked: true })),
          );
          ledger.note(id, [...batch.keys()]);
        }
      },
    });
  }
  return steps;
}

export async function skillSteps({ bots, ledger, source, skills }: Context): Promise<Step[]> {
  const { jobs, library } = skills;
  const steps: Step[] = [];
  for (const { id, from, exists, keyOf } of bots) {
    const installed = new Set(exists ? (await library.list(id)).map(({ name }) => name) : []);
    const seen = new Set<string>();
    for (const path of from.skillFolders) {
      const bundles = await jobs.run('fromPath', path).catch((error) => {
        steps.push(leftOut({ kind: 'skill', name: path, agentId: id }, toFault(error).message));
        return [];
      });
      for (const bundle of bundles) {
        const { name, problem, findings, description, markdown, files } = bundle;
        // The first of a name is the one that OpenClaw used.
        if (seen.has(name)) continue;
        seen.add(name);
        const key = keyOf('skill', name);
        const step = await judge({ kind: 'skill', name, agentId: id }, () => {
          if (installed.has(name) || (exists && ledger.holderOf(key)))
            return { status: 'present', detail: '' };
          if (problem) throw new Fault('invalid', problem);
          if (!from.mayUseSkill(name)) throw new Fault('invalid', 'It is turned off for this agent.');
          const texts = [markdown, ...files.values().map((bytes) => Buffer.from(bytes).toString())];
          if (texts.some((text) => source.hide(text) !== text))
            throw new Fault('invalid', `It holds one of your keys. Take that out of ${path}.`);
          if (findings[0])
            throw new Fault(
              'conflict',
              `Its scan has findings, such as ${describeFinding(findings[0])}\nTo review them, add ${path} under Skills.`,
            );
          return {
            status: 'new',
            detail: oneLine(description, 100),
            async apply() {
              await library.install(id, [bundle], {});
              ledger.note(id, [key]);
            },
          };
        });
        steps.push(step);
      }
    }
  }
  return steps;
}

export function routineSteps({ bots, ledger, routines, time, clock, hide }: Context): Promise<Step[]> {
  const steps = bots.flatMap(({ id: agentId, from, exists, keyOf }) =>
    from.jobs.map((job) =>
      judge({ kind: 'routine', name: job.name, agentId }, () => {
        const key = keyOf('routine', job.id);
        // Always the same, so that it is found even without the ledger's note.
        const id = `routine_${key.slice(0, 20)}`;
        if (routines.store.find(id) || (exists && ledger.holderOf(key)))
          return { status: 'present', detail: '' };
        const { prompt, schedule, timezone = time.zone } = job.read();
        const name = oneLine(hide(job.name), 80);
        const given = { agentId, name, prompt: hide(prompt), schedule, timezone, paused: true };
        const routine = parseOrFault(NewRoutine, given, 'It does not fit a routine');
        readSchedule(schedule, timezone, clock.now().getTime());
        return {
          status: 'new',
          detail: `${schedule} (${timezone}), paused.`,
          async apply() {
            const { after } = await routines.editor.draftNew(routine);
            await routines.editor.save({ after: { ...after, id } });
            ledger.note(agentId, [key]);
          },
        };
      }),
    ),
  );
  return Promise.all(steps);
}
