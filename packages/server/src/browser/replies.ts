// A page can take over its browser, so all that the guest says is checked and bounded.
import { z } from 'zod';

const text = (max: number) => z.string().max(max);
const Bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array);
const Labels = z.object({ role: text(40), name: text(2000), aliases: z.array(text(2000)).max(10) });

const Facts = Labels.extend({
  origin: text(500),
  href: text(1000).optional(),
  link: text(16_384).optional(),
  enter: Labels.optional(),
  submits: z.boolean(),
  form: z.object({ method: text(20), action: text(1000), isSearch: z.boolean() }).optional(),
  fields: z
    .array(z.object({ label: text(2000), type: text(40), hints: text(400), value: text(40_000) }))
    .max(1000),
  near: text(2000),
  amounts: z.array(text(400)).max(20),
});

const Inspection = z.object({ index: z.int(), facts: Facts, opener: Facts.optional() });

export const Outcome = z.object({
  text: text(2_000_000),
  failed: z.boolean().optional(),
  url: z.string(),
  downloads: z
    .array(z.object({ name: text(1000), bytes: Bytes }))
    .max(20)
    .optional(),
});

export const InspectionOrOutcome = z.union([Inspection, Outcome]);

const SIGNATURE = /^(89504e47|ffd8ff)/;
const Image = Bytes.refine(
  (bytes) => bytes.length < 3_750_000 && SIGNATURE.test(Buffer.from(bytes.subarray(0, 4)).toString('hex')),
);

export const Picture = z.object({
  data: Image,
  mediaType: z.enum(['image/png', 'image/jpeg']),
  text: text(4_000_000),
});
export const DesktopView = z.object({ text: text(2_000_000), image: Image });
