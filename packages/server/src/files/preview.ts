import type { FilePreview } from '@otterbot/shared';
import { Fault } from '../core/errors.ts';
import { clip } from '../core/text.ts';
import { parseDocument } from './formats/document.ts';
import { containerOf, imageType } from './formats/signature.ts';
import type { Sheet } from './formats/workbook.ts';

const SHOWN = { chars: 200_000, sheets: 20, rows: 500, columns: 100, cellChars: 1000 };

/** The start of a file, for the owner. For workers only. */
export async function previewOf(bytes: Buffer, path: string): Promise<FilePreview> {
  if (imageType(bytes) || /\.(svg|avif|bmp)$/i.test(path)) return { kind: 'image' };
  if (containerOf(bytes) === 'pdf') return { kind: 'pdf' };
  if (/\.html?$/i.test(path)) return { kind: 'html' };
  try {
    const document = await parseDocument(bytes, path, SHOWN.rows + 1);
    if ('sheets' in document) return sheetsPreview(document.sheets);
    const { text } = document;
    if (!/\.[ct]sv$/i.test(path))
      return { kind: 'text', text: clip(text, SHOWN.chars), cut: text.length > SHOWN.chars };
    return sheetsPreview([{ name: path, rows: await csvRows(text, path) }]);
  } catch (error) {
    if (error instanceof Fault) return { kind: 'binary' };
    throw error;
  }
}

async function csvRows(text: string, path: string): Promise<string[][]> {
  const { parseCsv } = await import('hucre/csv');
  // Excel's own way to name the separator.
  const [hint = '', named] = /^sep=(.)\r?\n/i.exec(text) ?? [];
  const delimiter = named ?? (/\.tsv$/i.test(path) ? '\t' : undefined);
  const rows = parseCsv(text.slice(hint.length, SHOWN.rows * 20_000), { delimiter, maxRows: SHOWN.rows + 1 });
  return rows.map((row) => row.map((cell) => String(cell ?? '')));
}

function sheetsPreview(all: Sheet[]): FilePreview {
  let cut = false;
  const first = <Item>(items: Item[], count: number) => {
    cut ||= items.length > count;
    return items.slice(0, count);
  };
  const sheets = first(all, SHOWN.sheets).map(({ name, rows }) => ({
    name,
    rows: first(rows, SHOWN.rows).map((row) =>
      first(row, SHOWN.columns).map((cell) => clip(cell, SHOWN.cellChars)),
    ),
  }));
  return { kind: 'sheets', sheets, cut };
}
