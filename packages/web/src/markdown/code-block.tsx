import { lazy, Suspense } from 'react';
import { CopyButton } from '../ui/button.tsx';

// Colour is not worth a broken screen: if its script cannot be fetched, code stays plain.
const Highlight = lazy(() =>
  import('./highlight.tsx').catch(() => ({ default: ({ text }: { text: string }) => text })),
);

/** Longer code would hold up the page while it is coloured. */
const MOST_COLOURED_CHARS = 10_000;

export function CodeBlock({ text, language }: { text: string; language?: string }) {
  return (
    <figure className="overflow-hidden rounded-xl border bg-surface">
      <figcaption className="flex items-center justify-between border-b pl-3.5 text-muted text-xs">
        {language || 'text'}
        <CopyButton text={text} label="Copy the code" />
      </figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <pre tabIndex={0} className="overflow-x-auto px-3.5 py-3 text-sm -outline-offset-2">
        <code>
          <Suspense fallback={text}>
            {language && text.length <= MOST_COLOURED_CHARS ? (
              <Highlight text={text} language={language} />
            ) : (
              text
            )}
          </Suspense>
        </code>
      </pre>
    </figure>
  );
}
