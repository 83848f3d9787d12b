import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildPrompt } from './prompt.ts';
import { requestTokens } from './tokens.ts';
import { Transcript } from './transcript.ts';

const transcriptOf = (messages) =>
  new Transcript({ conversations: { sinceSummary: () => messages } }, { id: 'run' });
const promptOf = (transcript) => buildPrompt(transcript, { instructions: '', model: 'm', images: new Map() });

/** Each step is a reply and its results: so many bytes each, of a view or of a file. */
function historyOf(steps) {
  let seq = 0;
  return steps.map((results, step) => {
    const ids = results.map((_, at) => `call_${step}_${at}`);
    const parts = ids.map((callId) => ({ type: 'tool-call', callId, wireId: callId, tool: 't', args: {} }));
    return [
      { role: 'assistant', parts, seq: ++seq, tokens: 10 },
      ...results.map(([bytes, isView], at) => ({
        ...{ role: 'tool', callId: ids[at], outcome: 'ok', seq: ++seq, isView: isView || undefined },
        text: `${'x'.repeat(bytes)} end of ${ids[at]}.`,
      })),
    ];
  });
}

test('old views go rarely, never unseen, and alike after a restart; other results stay', async () => {
  const result = fc.tuple(fc.integer({ min: 1000, max: 16_000 }), fc.boolean());
  const steps = fc.array(fc.array(result, { minLength: 1, maxLength: 5 }), { minLength: 20, maxLength: 40 });
  let drops = 0;
  await fc.assert(
    fc.property(steps, (results) => {
      const history = historyOf(results);
      const transcript = transcriptOf([]);
      let [before, viewBytes] = ['', 0];
      for (const messages of history) {
        transcript.add(messages);
        const prompt = JSON.stringify(promptOf(transcript)).slice(0, -1);
        for (const { callId } of messages.slice(1)) expect(prompt.includes(`end of ${callId}.`)).toBe(true);
        if (!prompt.startsWith(before)) {
          expect(viewBytes).toBeGreaterThan(100_000);
          [viewBytes, drops] = [0, drops + 1];
        }
        for (const { isView, text } of messages) viewBytes += isView ? text.length : 0;
        before = prompt;
      }
      expect(promptOf(transcriptOf(history.flat()))).toEqual(promptOf(transcript));
      for (const { role, callId, isView } of history.flat()) {
        const way = isView && `read_output {\\"id\\":\\"${callId}\\"}`;
        if (role === 'tool') expect(before.includes(`end of ${callId}.`) || before.includes(way)).toBe(true);
      }
    }),
    { seed: 15, numRuns: 20 },
  );
  expect(drops).toBeGreaterThan(0);
});

test("the provider's count of the longer prompt does not force a compaction", () => {
  const history = historyOf(Array.from({ length: 10 }, () => [[16_000, true]])).flat();
  history.at(-2).tokens = 45_000;
  expect(requestTokens(0, undefined, transcriptOf(history).live)).toBeLessThan(25_000);
});
