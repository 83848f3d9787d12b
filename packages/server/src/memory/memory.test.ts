import { until } from '@otterbot/testkit';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bagOfWords, memoryForTests } from './memory-fixture.ts';

const world = memoryForTests();
const prompt = () => JSON.stringify(world.otter.model.requests.at(-1)?.messages);

describe('search', () => {
  it('finds by word and by meaning, and keeps the time and the source', async () => {
    const bot = await world.newBot();
    const page = {
      text: 'The car is blue',
      at: '2025-03-01T10:00:00.000000+01:00',
      source: 'https://example.com/a',
    };
    const [id] = await bot.add([page, 'Our doctor is on leave', 'Invoices are paid on Fridays']);
    expect((await bot.list('automobile'))[0]).toEqual({
      ...{ ...page, id, at: '2025-03-01T09:00:00.000Z' },
      ...{ kind: 'fact', origin: 'outside', pinned: false },
    });
    expect(await bot.find('INVOICE', 1)).toEqual(['Invoices are paid on Fridays']);
  });

  it("never finds another bot's memories", async () => {
    const [one, other] = [await world.newBot(), await world.newBot()];
    const [id] = await one.add(['The vault code is 4471']);
    expect(await other.find('vault code')).toEqual([]);
    await other.add(['Lunch is at noon']);
    expect(await other.find('vault code')).toEqual(['Lunch is at noon']);
    await expect(other.forget(id)).rejects.toThrow('There is no memory');
    await world.otter.ask(other, 'What is the vault code?');
    expect(prompt()).not.toContain('4471');
  });

  it('takes quotes, operators and empty text as text', async () => {
    const bot = await world.newBot();
    await bot.add(['cats and dogs', 'NEAR the station', 'he said "stop"']);
    expect(await bot.find('NOT cats', 1)).toEqual(['cats and dogs']);
    expect(await bot.find('NEAR(', 1)).toEqual(['NEAR the station']);
    expect(await bot.find('"stop', 1)).toEqual(['he said "stop"']);
    expect(await bot.find(' ')).toHaveLength(3);
    const syntax = fc.constantFrom(
      '"',
      "'",
      '*',
      '^',
      ':',
      '(',
      '-',
      ' OR ',
      'words:',
      '\0',
      '\u0301',
      '%',
      '日',
    );
    const text = fc.array(fc.oneof(syntax, fc.string({ unit: 'binary' }))).map((parts) => parts.join(''));
    await fc.assert(
      fc.asyncProperty(text, async (q) => (await bot.find(q)).length === 3),
      { seed: 7, numRuns: 60 },
    );
  });

  it('goes by words in any script while the built-in model cannot be fetched, and says why', async () => {
    const bot = await world.newBot({ models: { chat: 'mock/scripted' } });
    const cases = {
      花生: '我的女儿对花生过敏',
      猫: '我们家养了一只猫',
      会議: '来週の会議は東京で行われます',
      ｺｰﾋｰ: '毎朝コーヒーを飲みます',
      서울: '저는 서울에서 일합니다',
      กาแฟ: 'ฉันชอบดื่มกาแฟตอนเช้า',
      किताब: 'मेरी किताब मेज़ पर है',
      МОСКВЕ: 'Брат живёт в Москве',
      cafe: 'Le café ferme à midi',
      iphone: '新しいiPhoneを買った',
    };
    await bot.add(Object.values(cases));
    for (const [query, text] of Object.entries(cases)) expect(await bot.find(query)).toEqual([text]);
    expect(await bot.status()).toEqual({
      count: 10,
      waiting: 10,
      problem: expect.stringMatching(/could not be fetched from 127.0.0.1:\d+: it answered 401/),
    });
  });

  it('finds an answer by its question, its speaker and its date', async () => {
    const bot = await world.newBot();
    const talk = (source: string, at: string, answer: string) => [
      { source, at, speaker: 'Host', text: 'Where did you go on holiday?' },
      { source, at, speaker: 'Guest', text: answer },
    ];
    await bot.add([...talk('a', '8 May 2023', 'Crete.'), ...talk('b', '2024-09-02', 'Norway.')]);
    expect(await bot.find("Guest's holiday in May 2023", 1)).toEqual(['Crete.']);
    expect(await bot.find("Guest's holiday in September 2024", 1)).toEqual(['Norway.']);
  });

  it('finds the nearest among thousands, where only a shortlist is compared', async () => {
    const bot = await world.newBot();
    world.embed = (text) =>
      bagOfWords(text.replace(/^n(\d+)$/, '$1').replace('note', ''), '64').map((x) => x + 2);
    const ids = await bot.add(Array.from({ length: 2500 }, (_, index) => `note ${index}`));
    for (const index of [0, 1200, 2499]) expect(await bot.find(`n${index}`, 1)).toEqual([`note ${index}`]);
    await bot.forget(ids[1200]);
    expect(await bot.find('n1200', 1000)).not.toContain('note 1200');

    // The tables of the indexes must not get in the way of erasing.
    const { conversationId } = await world.otter.ask(bot, 'hi');
    await world.otter.restart();
    await world.otter.client.deleteConversation({ id: bot.id, conversationId });
    await world.otter.client.deleteAgent({ id: bot.id });
  });
});

describe('writing', () => {
  it('keeps twenty parallel writes through kill -9', async () => {
    const bot = await world.newBot();
    const texts = Array.from({ length: 20 }, (_, index) => `fact ${index}`);
    await Promise.all(texts.map((text) => bot.add([text], false)));
    await world.otter.restart();
    expect((await bot.find('fact', 100)).sort()).toEqual(texts.sort());
  });

  it('stores nothing of a request with a bad item, and names the item', async () => {
    const bot = await world.newBot();
    await expect(bot.add(['fine', ' '])).rejects.toThrow('items.1.text');
    await expect(bot.add(['fine', { text: 'x', at: 'soon' }])).rejects.toThrow('items.1.at');
    await expect(bot.add(Array(10_001).fill('x'))).rejects.toThrow('10000');
    await expect(bot.add(Array(51).fill({ text: 'x', pinned: true }))).rejects.toThrow('At most 50');
    expect(await bot.list()).toEqual([]);
  });

  it('adds many in order, or none if a late one is refused', async () => {
    const bot = await world.newBot();
    const texts = Array.from(
      { length: 450 },
      (_, index) => `Note ${index}${' long'.repeat(index % 30 ? 0 : 1900)}`,
    );
    await expect(bot.add([...texts, ...Array(51).fill({ text: 'x', pinned: true })])).rejects.toThrow(
      'At most 50',
    );
    await expect(bot.add([...texts, { text: 'x', at: 'never' }])).rejects.toThrow('items.450.at');
    const ids = await bot.add(texts, false);
    const stored = (await bot.list(undefined, 1000)).reverse();
    expect(stored.map(({ id, text }) => [id, text])).toEqual(texts.map((text, index) => [ids[index], text]));
  });

  it('completes a large request that kill -9 cut off when it is sent again, with no doubles', async () => {
    const bot = await world.newBot();
    const texts = Array.from({ length: 2000 }, (_, index) => `Note ${index % 1900}`);
    const cutOff = bot.add(texts).catch(() => {});
    await until(async () => (await bot.status()).count > 0);
    await Promise.all([world.otter.restart(), cutOff]);
    const ids = await bot.add(texts, false);
    expect((await bot.status()).count).toBe(2000);
    expect((await bot.list(undefined, 1000)).map(({ id }) => id)).toEqual(ids.slice(1000).reverse());
    await world.otter.client.deleteAgent({ id: bot.id });
  });

  it('indexes for a bot of any id', async () => {
    const bot = await world.newBot({ id: 'error' });
    await bot.add(['The car is blue', 'a mouse']);
    expect(await bot.status()).toEqual({ count: 2, waiting: 0, model: 'vectors/384' });
    expect(await bot.find('automobile', 1)).toEqual(['The car is blue']);
  });

  it('keeps a secret out', async () => {
    const bot = await world.newBot();
    await world.otter.client.putSecret({ id: bot.id, name: 'PIN', body: { value: 'hunter2-long' } });
    await bot.add(['The password is hunter2-long']);
    expect(await bot.find('password')).toEqual(['The password is {{secret:PIN}}']);

    const embedded: string[] = [];
    world.embed = (text, model) => {
      embedded.push(text);
      return bagOfWords(text, model);
    };
    await bot.find('hunter2-long');
    expect(embedded).toEqual(['{{secret:PIN}}']);
  });

  it('keeps a fact that is forgotten during indexing gone, and indexes an edit afresh', async () => {
    const bot = await world.newBot();
    const [held, asked] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
    world.embed = async (text, model) => {
      asked.resolve();
      await held.promise;
      return bagOfWords(text, model);
    };
    const [forgotten, memoryId = ''] = await bot.add(['a red car', 'a green car', 'a mouse'], false);
    await asked.promise;
    await bot.forget(forgotten);
    await world.otter.client.updateMemory({ id: bot.id, memoryId, body: { text: 'a doctor' } });
    held.resolve();
    await bot.indexed();
    expect(await bot.find('physician')).toEqual(['a doctor', 'a mouse']);
    expect(await bot.find('red car')).toHaveLength(2);
  });
});

describe('changing the embedding model', () => {
  it('searches by words meanwhile, and goes on after kill -9 from where it was', async () => {
    const bot = await world.newBot();
    await bot.add(['The car is blue', ...Array.from({ length: 199 }, (_, index) => `filler ${index}`)]);
    let embedded = 0;
    world.embed = (text, model) =>
      text !== 'blue' && ++embedded > 128 ? new Promise(() => {}) : bagOfWords(text, model);
    await world.otter.client.updateAgent({ id: bot.id, body: { models: { embedding: 'vectors/768' } } });
    await until(() => embedded > 128);
    expect(await bot.status()).toEqual({ count: 200, waiting: 72, model: 'vectors/768' });
    expect(await bot.find('blue', 1)).toEqual(['The car is blue']);

    await world.otter.kill();
    embedded = 0;
    await world.otter.start();
    await until(() => embedded === 72);
    await bot.indexed();
    expect(await bot.find('automobile', 1)).toEqual(['The car is blue']);
    expect(embedded).toBe(73);
  });

  it('starts over when a model changes its size under the same name', async () => {
    const bot = await world.newBot();
    await bot.add(['The car is blue', 'a mouse']);
    world.embed = (text) => bagOfWords(text, '100');
    expect(await bot.find('blue', 1)).toEqual(['The car is blue']);
    await bot.indexed();
    expect(await bot.find('automobile', 1)).toEqual(['The car is blue']);
  });

  it('shortens the texts for a model that refuses long ones', async () => {
    const bot = await world.newBot();
    world.embed = (text, model) =>
      text.length > 512 ? Promise.reject(new Error('input is too large')) : bagOfWords(text, model);
    await bot.add(['car '.repeat(400), 'a mouse']);
    expect(await bot.find('automobile', 1)).toEqual([expect.stringContaining('car')]);
  });

  it("reports a provider's failure, and recovers when asked", async () => {
    const bot = await world.newBot();
    world.embed = () => Promise.reject(new Error('no such model'));
    await bot.add(['The car is blue', 'a mouse']);
    expect((await bot.status()).problem).toContain('no such model');
    expect(await bot.find('blue')).toEqual(['The car is blue']);
    world.embed = bagOfWords;
    await world.otter.client.indexMemories({ id: bot.id, body: { rebuild: true } });
    await bot.indexed();
    expect(await bot.status()).toEqual({ count: 2, waiting: 0, model: 'vectors/384' });
    expect(await bot.find('automobile', 1)).toEqual(['The car is blue']);
  });
});
