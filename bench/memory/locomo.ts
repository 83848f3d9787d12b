import { readFileSync } from 'node:fs';
import type { NewMemory } from '@otterbot/shared';

interface Turn {
  speaker: string;
  dia_id: string;
  text: string;
  blip_caption?: string;
}

interface Sample {
  conversation: Record<string, string | Turn[]>;
  qa: { question: string; category: number; evidence: string[] }[];
}

/** LoCoMo's conversations, each turn as a memory, with the questions of categories 1 to 4 that have evidence. */
export function readLocomo() {
  const path = process.env.OTTERBOT_BENCH_LOCOMO;
  if (!path) throw new Error("Set OTTERBOT_BENCH_LOCOMO to the path of LoCoMo's JSON file.");
  return (JSON.parse(readFileSync(path, 'utf8')) as Sample[]).map(({ conversation, qa }) => {
    const turns = Object.entries(conversation).flatMap(([source, session]) =>
      Array.isArray(session) ? session.map((turn) => ({ ...turn, source })) : [],
    );
    const items = turns.map(
      ({ speaker, text, blip_caption, source }): NewMemory => ({
        text: blip_caption ? `${text} [photo: ${blip_caption}]` : text,
        at: conversation[`${source}_date_time`] as string,
        speaker,
        source,
      }),
    );
    const questions = qa.flatMap(({ question, category, evidence }) => {
      const named = new Set(evidence.join(' ').match(/D\d+:\d+/g));
      const places = turns.flatMap(({ dia_id }, place) => (named.has(dia_id) ? place : []));
      return category <= 4 && places.length > 0 ? { question, places } : [];
    });
    return { items, questions };
  });
}
