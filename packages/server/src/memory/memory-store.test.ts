import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { afterAll, expect, it } from 'vitest';
import { messages } from '../conversations/agent-schema.ts';
import { Database } from '../storage/database.ts';
import { readMigrations } from '../storage/migrations.ts';
import { MemoryStore } from './memory-store.ts';
import { toVector } from './search/vectors.ts';

const folder = mkdtempSync(join(tmpdir(), 'otterbot-memory-'));
afterAll(() => rmSync(folder, { recursive: true }));

const open = (name: string) => new Database(join(folder, name), Buffer.alloc(32, 1), readMigrations('agent'));
const note = (text: string) => ({ text, origin: 'owner', at: '2026-01-01T00:00:00.000Z' }) as const;

it('leaves nothing of a removed memory in the file, even for someone with the key', () => {
  const database = open('erased.db');
  const store = new MemoryStore(database);
  const texts = [
    'zebracode 4471',
    'quokkaword',
    ...Array.from({ length: 1100 }, (_, index) => `filler ${index}`),
  ];
  const [secret] = store.add(texts.map(note));
  const vectorOf = (seq: number) => toVector(Array.from({ length: 16 }, (_, at) => Math.sin(seq * (at + 1))));
  store.vectors.startOver('model');
  store.vectors.fill(store.vectors.next(2000).map((memory) => ({ ...memory, vector: vectorOf(memory.seq) })));
  store.remove(secret as NonNullable<typeof secret>);
  expect(store.vectors.shortlist(vectorOf(1), 2000)).toHaveLength(1101);

  database.sqlite.exec("PRAGMA journal_mode = DELETE; PRAGMA rekey = ''");
  database.close();
  const file = readFileSync(join(folder, 'erased.db'));
  const held = ['quokka', 'zebra', Buffer.from(vectorOf(2).buffer), Buffer.from(vectorOf(1).buffer)];
  expect(held.map((bytes) => file.includes(bytes))).toEqual([true, false, true, false]);
});

it('keeps its indexes equal to its table, and can make them again', async () => {
  const database = open('edited.db');
  let store = new MemoryStore(database);
  const words = ['apple', 'pear', '東京'];
  const step = fc.tuple(
    fc.constantFrom('add', 'add', 'edit', 'remove', 'drop', 'rebuild'),
    fc.subarray(words, { minLength: 1 }),
    fc.nat(),
  );
  const rows = () => store.list({ limit: 1000 }).items;
  await fc.assert(
    fc.property(step, ([action, chosen, index]) => {
      const row = rows()[index % rows().length];
      if (action === 'add' || !row) store.add([note(chosen.join(' '))]);
      else if (action === 'edit') store.update(row, { text: chosen.join(' ') });
      else if (action === 'remove') store.remove(row);
      else if (action === 'rebuild') {
        store.words.remove(row.seq);
        store.words.add({ ...row, seq: 1e6 });
        for (let seq: number | undefined = 0; seq !== undefined; ) seq = store.words.rebuildAfter(seq);
      } else {
        database.sqlite.exec('drop table memory_words');
        store = new MemoryStore(database);
      }
      for (const word of words)
        expect(store.words.holding(word)).toEqual(
          rows().flatMap(({ seq, text }) => (text.includes(word) ? seq : [])),
        );
      expect([store.vectors.waiting, store.outline.count]).toEqual([rows().length, rows().length]);
    }),
    { seed: 7, numRuns: 150 },
  );
  database.close();
});

it('neither offers nor adds to the vectors of an earlier model while they are being erased', () => {
  const database = open('stale.db');
  const store = new MemoryStore(database);
  const { vectors } = store;
  const fill = (size: number) =>
    vectors.fill(vectors.next(2000).map((memory) => ({ ...memory, vector: toVector(Array(size).fill(1)) })));
  store.add(Array(1200).fill(note('filler')));
  vectors.startOver('old');
  fill(16);
  vectors.startOver('new');
  fill(8);
  expect([vectors.isEmpty, vectors.waiting]).toEqual([true, 1200]);
  expect([vectors.dropStale(), vectors.dropStale(), vectors.dropStale()]).toEqual([true, true, false]);
  fill(8);
  expect([vectors.waiting, vectors.dropStale(), vectors.get([1])[0]?.[1].length]).toEqual([0, false, 8]);
  database.close();
});

it('strikes a memory out of messages that took the numbers of deleted ones', () => {
  const database = open('shown.db');
  const { showings } = new MemoryStore(database);
  const show = (id: string, text: string) => {
    const content = { role: 'user', origin: 'briefing', text } as const;
    const envelope = { id, conversationId: 'conv', runId: 'run', createdAt: '' };
    database.orm
      .insert(messages)
      .values({ ...envelope, role: 'user', content })
      .run();
  };
  for (let index = 0; index < 120; index++) show(`old${index}`, `[mem_${index % 60}] A note`);
  expect(showings.strikeOut('mem_59').map(({ id }) => id)).toEqual(['old59', 'old119']);
  database.orm.delete(messages).run();
  show('new', '[mem_a] A note\n[mem_ab] Another');
  showings.strikeOut('mem_a');
  expect(database.orm.select().from(messages).get()?.content.text).toBe('(forgotten)\n[mem_ab] Another');
});
