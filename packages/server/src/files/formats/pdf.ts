import { extractFormFields, getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { Fault } from '../../core/errors.ts';
import { FILE_LIMITS } from '../limits.ts';
import { layOut, type Snippet } from './pdf-layout.ts';

const TEXT_MISSING = '[Some text is missing: it is in an East Asian font that the PDF does not include.]';

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

export async function pdfText(bytes: Buffer, name: string): Promise<string> {
  let lacksCharacterMap = false;
  // PDF.js asks for the character map of an East Asian font that has none, and drops its text without a word.
  class BinaryDataFactory {
    async fetch({ kind }: { kind: string }): Promise<never> {
      lacksCharacterMap ||= kind === 'cMapUrl';
      throw new Error('Not installed');
    }
  }
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, BinaryDataFactory }).catch(
    (error: Error) => {
      if (error.name !== 'PasswordException') throw error;
      throw new Fault('invalid', `${name} is encrypted with a password. Ask for a copy without one.`);
    },
  );
  try {
    if (pdf.numPages > FILE_LIMITS.pdfPages) {
      throw new Fault(
        'too_large',
        `${name} has ${pdf.numPages} pages, and the limit is ${FILE_LIMITS.pdfPages}.`,
      );
    }
    const pages: string[] = [];
    for (let number = 1; number <= pdf.numPages; number++) pages.push(layOut(await snippetsOf(pdf, number)));
    const fields = (await extractFormFields(pdf)).filter(({ value }) => value);
    if (!lacksCharacterMap && fields.length === 0 && pages.every((page) => page === '')) {
      throw new Fault('invalid', `${name} has no text, so it is probably a scan. It needs OCR to be read.`);
    }
    const parts = pages.map((page, index) =>
      pages.length === 1
        ? page
        : `[Page ${index + 1}]\n${page || '(No text: this page is blank or a scan.)'}`,
    );
    if (fields.length > 0)
      parts.push(['[Form fields]', ...fields.map((field) => `${field.name}: ${field.value}`)].join('\n'));
    if (lacksCharacterMap) parts.unshift(TEXT_MISSING);
    return parts.join('\n\n');
  } finally {
    await pdf.loadingTask.destroy();
  }
}

async function snippetsOf(pdf: Pdf, number: number): Promise<Snippet[]> {
  const { Util } = await getResolvedPDFJS();
  const page = await pdf.getPage(number);
  const { transform } = page.getViewport({ scale: 1 });
  const { items } = await page.getTextContent();
  page.cleanup();
  return items.flatMap((item) => {
    if (!('str' in item) || item.str.trim() === '') return [];
    const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] = Util.transform(transform, item.transform);
    // Positions are taken along the text's own direction, so that a table set sideways keeps its rows.
    const angle = Math.round((Math.atan2(b, a) * 2) / Math.PI);
    const [cos, sin] = [Math.cos((angle * Math.PI) / 2), Math.sin((angle * Math.PI) / 2)];
    const [along, down] = [x * cos + y * sin, y * cos - x * sin];
    return { text: item.str, x: along, y: down, width: item.width, size: Math.hypot(c, d), turn: angle & 3 };
  });
}
