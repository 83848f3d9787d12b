import { randomBytes } from 'node:crypto';
import { truncateSync } from 'node:fs';
import {
  beginText,
  degrees,
  endText,
  PDFDocument,
  PDFHexString,
  PDFString,
  setFontAndSize,
  showText,
} from '@cantoo/pdf-lib';
import * as fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { writeXlsx } from 'hucre';
import { encode } from 'iconv-lite';
import { afterAll, describe, expect, test } from 'vitest';
import { filesFixture, PNG } from './files-fixture.ts';
import { pageOf } from './page.ts';

const fixture = filesFixture();
afterAll(fixture.close);
const work = fixture.folder();
const read = (content: string | Uint8Array, from = {}) =>
  work.text('read_file', { path: work.put('file', content), ...from });

describe('text', () => {
  test.each([
    ['utf-8', 'The total of the invoices for the month is 5 €.\r\n\u001b[31mred\u001b[0m'],
    ['utf-8', '\ufeffa,b\n'],
    ['utf-8', 'Dear Zoë,\n\nThe café invoice\0 comes to 12 €.\n'],
    ['utf-16le', '\ufeffVendor\tAmount\r\nMüller\t12\r\n'],
    ['utf-16be', '\ufeffVendor\tAmount\r\nMüller\t12\r\n'],
    ['utf-16le', 'vendor,amount\nAcme,12\n'],
    ['windows-1252', 'Rechnungen\r\n\r\nLieferant;Betrag\r\nMüller GmbH;1.200,50 €\r\n'],
    ['windows-1252', `${'vendor,12\n'.repeat(60_000)}Café Müller,3\n`],
    ['windows-1251', 'поставщик;сумма\nРомашка;12\n'],
    ['shift_jis', '取引先,金額\n山田商事,1200\n'],
  ])('in %s comes back as it was written', async (encoding, text) => {
    expect(await read(encode(text, encoding))).toBe(text.replace('\ufeff', ''));
  });

  test('an empty file says so, and a line past the end says which is last', async () => {
    expect(await read('')).toBe('[file is empty.]');
    expect(await read('a\nb\nc\n', { line: 2 })).toBe('b\nc\n');
    await expect(read('a\nb\nc\n', { line: 4 })).rejects.toThrow('the last is 3');
  });

  test('a big file says how to read on', async () => {
    const text = Array.from({ length: 150_000 }, (_, n) => `${String(n + 1).padStart(9)}\n`).join('');
    expect((await read(text)).slice(-70)).toMatch(
      / 100000\n\n\[500000 more characters. Read on with line=100001.\]$/,
    );
    expect((await read(text, { line: 100_001 })) === text.slice(1_000_000)).toBe(true);
  });

  test('a column past the end of its line is named, and not taken for an empty file', async () => {
    await expect(read('ab\ncd', { line: 2, column: 3 })).rejects.toThrow('line 2 has 2 characters');
    await expect(read('ab\ncd', { column: 4 })).rejects.toThrow('no column 4');
  });

  test('the pages of any text add up to it', async () => {
    await fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom('a', 'b', '🦦', '\n'), maxLength: 80 }), (text) => {
        let [whole, from] = ['', {}];
        for (;;) {
          const page = pageOf(text, from, 5);
          const more = /\n\[\d+ more.*line=(\d+)(?: column=(\d+))?\.\]$/.exec(page);
          whole += page.slice(0, more?.index).toWellFormed();
          if (!more) break;
          from = { line: Number(more[1]), column: Number(more[2] ?? 1) };
        }
        expect(whole).toBe(text);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

/** A workbook of one row, as a program other than a spreadsheet writes it. */
async function workbookXml(cells: string) {
  const parts = unzipSync(await writeXlsx({ sheets: [{ name: 'S', rows: [] }] }));
  const book = strFromU8(parts['xl/workbook.xml'] as Uint8Array).replace(/<calcPr.*?>/, '');
  return zipSync({
    ...parts,
    'xl/workbook.xml': strToU8(book.replace('</workbook>', '<calcPr fullCalcOnLoad="1"/></workbook>')),
    'xl/worksheets/sheet1.xml': strToU8(`<worksheet><sheetData><row>${cells}</row></sheetData></worksheet>`),
  });
}

describe('a spreadsheet', () => {
  test('keeps its sheets, rows and quoting', async () => {
    const rows = [['Invoices'], [], ['Vendor', 'Note', 'Paid'], ['Acme, Inc.', null, true]];
    const book = await writeXlsx({
      sheets: [
        { name: 'May', rows },
        { name: 'Old', rows: [[1]], hidden: true },
      ],
    });
    expect(await read(book)).toBe(
      '[Sheet: May]\nInvoices,,\n\nVendor,Note,Paid\n"Acme, Inc.",,TRUE\n\n[Sheet: Old (hidden)]\n1\n',
    );
  });

  const cell = async (details: object, dateSystem?: '1904') => {
    const cells = new Map([['0,0', details]]);
    return (
      await read(await writeXlsx({ dateSystem, sheets: [{ name: 'S', rows: [[null]], cells }] }))
    ).split('\n')[1];
  };

  test.each([
    [0.1 + 0.2, 'General', '0.3'],
    [1234.567, '#,##0.00', '1234.567'],
    [-5, '0.00;(0.00)', '-5'],
    [0.075, '0%', '7.5%'],
    [7, '0"%"', '7'],
    [501, '00000', '00501'],
    [12.5, '#,##0.00 [$€-407]', '12.5 €'],
    [12.5, '"$"#,##0.00', '12.5 $'],
    [12.5, '[$-409]0.00', '12.5'],
    [45_324, 'dd/mm/yy', '2024-02-02'],
    [45_324.604_166_666, 'm/d/yy h:mm', '2024-02-02 14:30:00'],
    [0.5, 'h:mm AM/PM', '12:00:00'],
    [1.5, '[h]:mm', '36:00:00'],
  ])('gives %d formatted as %s as %s', async (value, numFmt, text) => {
    expect(await cell({ value, style: { numFmt } })).toBe(text);
  });

  test("counts days from 1904 if it says so, and gives a formula's value or else the formula", async () => {
    expect(await cell({ value: 1, style: { numFmt: 'yyyy-mm-dd' } }, '1904')).toBe('1904-01-02');
    expect(await cell({ formula: 'B1+B2', formulaResult: 3 })).toBe('3');
    expect(await cell({ formula: 'B1+B2' })).toBe('=B1+B2');
    expect(await read(await workbookXml('<c r="A1"><f>1+2</f><v>0</v></c>'))).toBe('[Sheet: S]\n=1+2\n');
  });
});

function docx(parts: Record<string, string>) {
  const xml = (body: string) =>
    strToU8(`<w:x xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">${body}</w:x>`);
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, body]) => [`word/${name}.xml`, xml(body)])),
  );
}

test('a DOCX keeps its letterhead, headings, tables and accepted changes', async () => {
  const run = (text: string) => `<w:r><w:t>${text}</w:t></w:r>`;
  const p = (text: string) => `<w:p>${run(text)}</w:p>`;
  const row = (...cells: string[]) => `<w:tr>${cells.map((cell) => `<w:tc>${cell}</w:tc>`).join('')}</w:tr>`;
  const document = `<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr>${run('Invoice')}</w:p>
    <w:tbl>${row(p('Item'), '<w:p/>', p('Sum'))}${row(`<w:tcPr><w:gridSpan w:val="2"/></w:tcPr>${p('a|b')}${p('c')}`, p('12.50'))}</w:tbl>
    <w:p>${run('Due in ')}<w:del>${run('14')}</w:del><w:ins>${run('30')}</w:ins><w:footnoteReference w:id="2"/></w:p>`;
  const footnotes = `<w:footnote w:id="0"><w:p/></w:footnote><w:footnote w:id="2">${p('Days')}</w:footnote>`;
  expect(
    await read(docx({ document, footnotes, header1: p('Pike &amp; Co'), header2: p('Pike &amp; Co') })),
  ).toBe(
    '[header]\nPike & Co\n\n# Invoice\n\n| Item |  | Sum |\n| a\\|b<br>c |  | 12.50 |\n\nDue in 30[^2]\n\n[footnotes]\n[^2]: Days',
  );
});

async function pdf(draw: (document: PDFDocument) => void) {
  const document = await PDFDocument.create();
  draw(document);
  return document.save();
}

describe('a PDF', () => {
  test.each([0, 90])(
    'turned by %d° keeps each value under its heading, in whatever order it was drawn',
    async (angle) => {
      const columns = [
        ['Payee', 'Acme', 'Pike'],
        ['Debit', '12.50', ''],
        ['Credit', '', '99.00'],
      ];
      const bytes = await pdf((document) => {
        const page = document.addPage();
        page.setRotation(degrees(angle));
        for (const [x, column] of columns.entries()) {
          for (const [y, text] of column.entries())
            page.drawText(text, { x: 50 + x * 100, y: 700 - y * 14, size: 10 });
        }
      });
      const [head = '', first = '', second = ''] = (await read(bytes)).split('\n');
      expect([head, first, second].map((line) => line.split(/ +/))).toEqual([
        ['Payee', 'Debit', 'Credit'],
        ['Acme', '12.50'],
        ['Pike', '99.00'],
      ]);
      expect([first.indexOf('12.50'), second.indexOf('99.00')]).toEqual([
        head.indexOf('Debit'),
        head.indexOf('Credit'),
      ]);
    },
  );

  test('says so when text in a font that it does not include is lost', async () => {
    const bytes = await pdf((document) => {
      const CIDSystemInfo = {
        Registry: PDFString.of('Adobe'),
        Ordering: PDFString.of('Japan1'),
        Supplement: 2,
      };
      const named = { Type: 'Font', BaseFont: 'HeiseiMin-W3' };
      const DescendantFonts = [{ ...named, Subtype: 'CIDFontType0', CIDSystemInfo, FontDescriptor: {} }];
      const font = document.context.obj({
        ...named,
        Subtype: 'Type0',
        Encoding: 'UniJIS-UCS2-H',
        DescendantFonts,
      });
      const page = document.addPage();
      page.pushOperators(
        beginText(),
        setFontAndSize(page.node.newFontDictionary('F', document.context.register(font)), 9),
        showText(PDFHexString.of('5186')),
        endText(),
      );
    });
    expect(await read(bytes)).toMatch(/^\[Some text is missing/);
  });

  test('names its pages without text, and gives filled-in fields', async () => {
    const bytes = await pdf((document) => {
      document.addPage().drawText('Claim');
      const field = document.getForm().createTextField('amount');
      field.setText('41.20');
      field.addToPage(document.addPage());
    });
    expect(await fixture.files.readDocument(bytes, 'claim')).toBe(
      '[Page 1]\nClaim\n\n[Page 2]\n(No text: this page is blank or a scan.)\n\n[Form fields]\namount: 41.20',
    );
  });
});

test('an image is known by its content', async () => {
  const { images } = await work.call('read_file', { path: work.put('photo.txt', PNG) });
  expect(images).toEqual([{ name: 'photo.txt', mediaType: 'image/png', data: PNG }]);
});

describe('what cannot be read says why', () => {
  const sheets = [{ name: 'S', rows: [[1]] }];
  const patched = (bytes: Uint8Array, write: (copy: Buffer) => void) => {
    const copy = Buffer.from(bytes);
    write(copy);
    return copy;
  };
  const bomb = () => {
    const zip = docx({ document: randomBytes(400_000).toString('hex') });
    return patched(zip, (copy) => copy.writeUInt32LE(300 * 2 ** 20, copy.lastIndexOf('PK\x01\x02') + 24));
  };
  const locked = (document: PDFDocument) => {
    document.addPage();
    document.encrypt({ userPassword: 'a', ownerPassword: 'b' });
  };

  test.each<[string, () => Promise<Uint8Array> | Uint8Array]>([
    ['is a binary file', () => Buffer.from(Array.from({ length: 999 }, (_, n) => (n * n * 31) % 256))],
    ['probably a scan', () => pdf((document) => document.addPage())],
    ['encrypted with a password', () => pdf(locked)],
    ['encrypted with a password', () => writeXlsx({ sheets, encryption: { password: 'a', spinCount: 1 } })],
    ['damaged or cut short', () => Buffer.from('%PDF-1.7\nand nothing else')],
    ['damaged or cut short', async () => (await writeXlsx({ sheets })).subarray(0, 900)],
    ['damaged or cut short', () => docx({ document: '<w:p>' })],
    ['neither a DOCX nor a spreadsheet', () => zipSync({ 'a.txt': strToU8('a') })],
    ['would unpack to 300 MiB', bomb],
    ['1048576 rows by 30 columns', () => workbookXml('<c r="AD1048576"><v>1</v></c>')],
    ['is damaged', () => PNG.subarray(0, 12)],
    ['9000 by 1 pixels', () => patched(PNG, (png) => png.writeUInt32BE(9000, 16))],
    ['the limit is 3.75 MiB', () => Buffer.concat([PNG, Buffer.alloc(4_000_000)])],
  ])('%s', async (cause, make) => {
    await expect(read(await make())).rejects.toThrow(cause);
  });

  test('is too large, is a folder, or does not exist', async () => {
    truncateSync(work.at(work.put('huge')), 2 ** 32);
    await expect(work.call('read_file', { path: 'huge' })).rejects.toThrow(
      '4096 MiB, and the limit is 256 MiB',
    );
    await expect(work.call('read_file', { path: '.' })).rejects.toThrow('is a folder');
    await expect(work.call('read_file', { path: 'a/b' })).rejects.toThrow('a/b does not exist');
  });
});
