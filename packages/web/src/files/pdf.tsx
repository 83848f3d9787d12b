// Chromium's own viewer does not run in a sandboxed frame. Here a worker parses the file and its
// pages are only painted: its scripts, links and forms are never loaded.
import { GlobalWorkerOptions, getDocument, type PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import { useEffect, useRef, useState } from 'react';
import { Button } from '../ui/button.tsx';
import { Loading, Problem } from '../ui/status.tsx';

GlobalWorkerOptions.workerSrc = workerUrl;

const LONG_SIDE_PIXELS = 2000;
const PAGES_AT_A_TIME = 5;

function PdfPage({
  pdf,
  number,
  onError,
}: {
  pdf: PDFDocumentProxy;
  number: number;
  onError(error: Error): void;
}) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let gone = false;
    async function paint() {
      const page = await pdf.getPage(number);
      if (gone || !canvas.current) return;
      const { width, height } = page.getViewport({ scale: 1 });
      const viewport = page.getViewport({ scale: LONG_SIDE_PIXELS / Math.max(width, height) });
      Object.assign(canvas.current, { width: viewport.width, height: viewport.height });
      await page.render({ canvas: canvas.current, viewport }).promise;
    }
    paint().catch((error) => gone || onError(error));
    return () => {
      gone = true;
    };
  }, [pdf, number, onError]);
  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label={`Page ${number}`}
      className="w-full max-w-3xl bg-paper shadow-float"
    />
  );
}

export default function Pdf({ url }: { url: string }) {
  const [pdf, setPdf] = useState<PDFDocumentProxy>();
  const [error, setError] = useState<Error>();
  const [shown, setShown] = useState(PAGES_AT_A_TIME);
  useEffect(() => {
    const task = getDocument({ url, useWasm: false });
    task.promise.then(setPdf, (failure) => task.destroyed || setError(failure));
    return () => void task.destroy();
  }, [url]);
  return (
    <div className="flex flex-1 flex-col items-center gap-4 bg-bank p-4">
      <Problem error={error && new Error(`This PDF cannot be shown here: ${error.message}`)} />
      {!pdf && !error && <Loading />}
      {pdf &&
        Array.from({ length: Math.min(shown, pdf.numPages) }, (_, index) => index + 1).map((number) => (
          <PdfPage key={number} pdf={pdf} number={number} onError={setError} />
        ))}
      {pdf && shown < pdf.numPages && (
        <Button onClick={() => setShown(shown + PAGES_AT_A_TIME)}>More of {pdf.numPages} pages</Button>
      )}
    </div>
  );
}
