import { expect, it } from 'vitest';
import { readQuery } from './query.ts';

const read = (text: string, speakers: string[] = []) =>
  readQuery(text, speakers, new Date('2026-03-10T12:00:00Z'));

it("takes a speaker's name out of the subject, unless it is all there is", async () => {
  expect(await read("What is the GUEST's job?", ['Guest', 'Host'])).toMatchObject({
    subject: 'What is the job?',
    terms: ['job'],
    speakers: ['Guest'],
  });
  expect(await read('guest', ['Guest'])).toMatchObject({ subject: 'guest', terms: ['guest'] });
  expect(await read('客人喜欢什么', ['客人'])).toMatchObject({ subject: '客人喜欢什么', speakers: ['客人'] });
});

it.each([
  ['in May 2023', '2023-05-01', '2023-06-01'],
  ['on 2024-02-29', '2024-02-29', '2024-03-01'],
  ['yesterday', '2026-03-09', '2026-03-10'],
])('reads the period of "%s"', async (text, from, to) => {
  expect((await read(text)).periods).toEqual([{ from: Date.parse(from), to: Date.parse(to) }]);
});
