import { drawMarks, type Mark } from './marks.ts';

export async function markPng(png: Uint8Array, marks: Mark[], blanks?: Mark[]): Promise<Buffer> {
  const { PNG } = (await import('pngjs')).default;
  const pixels = PNG.sync.read(Buffer.from(png));
  drawMarks(pixels, marks, blanks);
  // Trying every filter on every row would take several times as long, for little.
  return PNG.sync.write(pixels, { filterType: 2, deflateLevel: 4, deflateStrategy: 0 });
}
