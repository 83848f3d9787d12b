import { unzipSync } from 'fflate';
import { type Cell, type CellValue, dateToSerial, formatValue, read } from 'hucre';
import { Fault } from '../../core/errors.ts';
import { containerOf } from './signature.ts';

const DAY_MS = 86_400_000;

export interface Sheet {
  name: string;
  rows: string[][];
}

interface Book {
  from1904: boolean;
  uncomputed: boolean;
}

/** The sheets of an XLSX, XLS or ODS file, with each value spelled one way whatever its display format. */
export async function readSheets(bytes: Buffer, name: string, maxRows?: number): Promise<Sheet[]> {
  const { sheets, dateSystem } = await read(bytes, { readStyles: true, maxRows }).catch((error: Error) => {
    const span = /spans (\d+) rows x (\d+) columns/.exec(error.message);
    if (!span) throw error;
    throw new Fault(
      'too_large',
      `${name} has a sheet of ${span[1]} rows by ${span[2]} columns, and the limit is 20 million cells.`,
    );
  });
  const book = { from1904: dateSystem === '1904', uncomputed: asksToBeComputed(bytes) };
  return sheets.map(({ name, rows, cells, hidden, veryHidden }) => ({
    name: hidden || veryHidden ? `${name} (hidden)` : name,
    rows: tidy(rows.map((row, y) => row.map((value, x) => cellText(value, cells?.get(`${y},${x}`), book)))),
  }));
}

function asksToBeComputed(bytes: Buffer): boolean {
  if (containerOf(bytes) !== 'zip') return false;
  const [xml] = Object.values(unzipSync(bytes, { filter: ({ name }) => name === 'xl/workbook.xml' }));
  return /fullCalcOnLoad="(1|true)"/.test(new TextDecoder().decode(xml));
}

/** Drops the empty rows and columns that formatting leaves after the data, and makes all rows one length. */
function tidy(rows: string[][]): string[][] {
  const widths = rows.map((row) => row.findLastIndex((text) => text !== '') + 1);
  const width = widths.reduce((widest, each) => Math.max(widest, each), 0);
  return rows
    .slice(0, widths.findLastIndex((each) => each > 0) + 1)
    .map((row, y) => (widths[y] === 0 ? [] : Array.from({ length: width }, (_, x) => row[x] ?? '')));
}

function cellText(value: CellValue, cell: Cell | undefined, { from1904, uncomputed }: Book): string {
  // Programs that write a formula without computing it leave no value, or a zero that is not its result.
  if (cell?.formula !== undefined && (value === null || (uncomputed && value === 0))) {
    return `=${cell.formula || '(as in the cell it was filled from)'}`;
  }
  if (value === null) return '';
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (typeof value === 'string') return value;
  const format = cell?.style?.numFmt ?? '';
  return typeof value === 'number' ? numberText(value, format) : dateText(value, format, from1904);
}

/** A format without its literal text, colours and locale. */
function codesOf(format: string): string {
  return format.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]/gi, '');
}

function numberText(value: number, format: string): string {
  // A spreadsheet keeps 15 digits. Those after them are the noise of binary fractions.
  const exact = (number: number) =>
    String(Number.isInteger(number) ? number : Number(number.toPrecision(15)));
  if (codesOf(format).includes('%')) return `${exact(value * 100)}%`;
  if (/^00+$/.test(format) && Number.isInteger(value)) return formatValue(value, format);
  // The format may be the only place that says which currency a row is in.
  const currency =
    /\[\$([^\]-]+)/.exec(format)?.[1] ??
    /\p{Sc}|(?<=" ?)[A-Z]{3}(?= ?")/u.exec(format.replace(/\[.*?\]|_./g, ''))?.[0];
  return currency ? `${exact(value)} ${currency}` : exact(value);
}

function dateText(date: Date, format: string, from1904: boolean): string {
  if (Number.isNaN(date.getTime())) return '#NUM!';
  const codes = codesOf(format);
  const serial = dateToSerial(date, from1904);
  // The formats of an XLS file are not known, but nobody means a day in January 1900.
  const isTime = format === '' ? serial < 32 : serial < 1 && !/[yd]/i.test(codes);
  if (isTime || /\[[hms]+\]/i.test(codes)) {
    const seconds = Math.round((Math.abs(serial) * DAY_MS) / 1000);
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    return (serial < 0 ? '-' : '') + parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
  }
  const toTheSecond = new Date(Math.round(date.getTime() / 1000) * 1000);
  return toTheSecond
    .toISOString()
    .replace(/(T00:00:00)?\.000Z$/, '')
    .replace('T', ' ');
}
