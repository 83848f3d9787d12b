// Turns Markdown's tokens straight into elements. No string is ever parsed as HTML, and no element
// made here loads from elsewhere: HTML shows as the text that it is, and a remote image as a link to it.
import { Image, Square, SquareCheck } from 'lucide-react';
import type { MarkedToken, Token, Tokens } from 'marked';
import { parseEntities } from 'parse-entities';
import { createContext, createElement, Fragment, memo, type ReactNode, use, useMemo, useState } from 'react';
import { cn } from '../ui/cn.ts';
import { blocksOf, createStreamParser } from './blocks.ts';
import { CodeBlock } from './code-block.tsx';
import { linkTarget } from './links.ts';

/** The files that the text may name. Without it, links to files are plain text. */
export const WorkingFolder = createContext<
  { open(path: string): void; urlOf(path: string): string } | undefined
>(undefined);

/** Children that are known by their place alone. */
const inOrder = (children: ReactNode[]) => createElement(Fragment, null, ...children);
const renderAll = (tokens: Token[]) => inOrder(tokens.map(render));
const renderBlocks = (tokens: Token[]) => inOrder(tokens.map((token) => createElement(Block, { token })));
const decode = (text: string) => parseEntities(text, { nonTerminated: false });

function Anchor({ href, children }: { href: string; children: ReactNode }) {
  const folder = use(WorkingFolder);
  const target = linkTarget(decode(href));
  if (target.kind === 'web') {
    return (
      <a href={target.url} title={target.url} target="_blank" rel="noreferrer">
        {children}
      </a>
    );
  }
  if (target.kind === 'none' || !folder) return children;
  return (
    <button type="button" className="link text-left" onClick={() => folder.open(target.path)}>
      {children}
    </button>
  );
}

function Picture({ href, alt }: { href: string; alt: string }) {
  const folder = use(WorkingFolder);
  const [missing, setMissing] = useState(false);
  const target = linkTarget(decode(href));
  const url = target.kind === 'file' && !missing && folder?.urlOf(target.path);
  return (
    <Anchor href={href}>
      {url ? (
        <img
          src={url}
          alt={alt}
          loading="lazy"
          className="max-h-96 rounded-xl border"
          onError={() => setMissing(true)}
        />
      ) : (
        <>
          <Image className="mr-1 inline" />
          {alt}
        </>
      )}
    </Anchor>
  );
}

/** A cell as short as a date or an amount stays on one line. */
const UNBROKEN_CHARS = 16;

const TableRow = memo(
  ({ cells }: { cells: Tokens.TableCell[] }) => (
    <tr>
      {inOrder(
        cells.map(({ header, align, text, tokens }) =>
          createElement(
            header ? 'th' : 'td',
            { style: { textAlign: align, whiteSpace: text.length <= UNBROKEN_CHARS ? 'nowrap' : undefined } },
            renderAll(tokens),
          ),
        ),
      )}
    </tr>
  ),
  ({ cells: before }, { cells: after }) =>
    before.length === after.length &&
    before.every(({ text, align }, index) => text === after[index]?.text && align === after[index].align),
);

function Table({ table }: { table: Tokens.Table }) {
  const row = (cells: Tokens.TableCell[]) => <TableRow cells={cells} />;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <figure tabIndex={0} className="overflow-x-auto rounded-xl border bg-surface">
      <table className="w-full">
        <thead>{row(table.header)}</thead>
        <tbody>{inOrder(table.rows.map(row))}</tbody>
      </table>
    </figure>
  );
}

function render(lexed: Token): ReactNode {
  const token = lexed as MarkedToken;
  switch (token.type) {
    case 'paragraph':
      return <p>{renderAll(token.tokens)}</p>;
    case 'heading':
      return createElement(`h${Math.min(token.depth + 1, 6)}`, null, renderAll(token.tokens));
    case 'blockquote':
    case 'strong':
    case 'em':
    case 'del':
      return createElement(token.type, null, renderAll(token.tokens));
    case 'br':
    case 'hr':
      return createElement(token.type);
    case 'list':
      return token.ordered ? (
        <ol start={Number(token.start)}>{renderBlocks(token.items)}</ol>
      ) : (
        <ul>{renderBlocks(token.items)}</ul>
      );
    case 'list_item':
      return <li className={token.task ? '-ml-5 list-none' : undefined}>{renderAll(token.tokens)}</li>;
    case 'checkbox': {
      const Box = token.checked ? SquareCheck : Square;
      return (
        <Box role="img" aria-label={token.checked ? 'Done' : 'To do'} className="mr-1.5 inline text-muted" />
      );
    }
    case 'table':
      return <Table table={token} />;
    case 'code':
      return <CodeBlock text={token.text} language={token.lang?.split(' ')[0]} />;
    case 'codespan':
      return <code>{token.text}</code>;
    case 'link':
      return <Anchor href={token.href}>{renderAll(token.tokens)}</Anchor>;
    case 'image':
      return <Picture href={token.href} alt={token.text || 'Image'} />;
    case 'html':
      if (token.block) return <p className="whitespace-pre-wrap">{token.raw.trimEnd()}</p>;
      return /^<br\s*\/?>$/i.test(token.raw) ? <br /> : token.raw;
    case 'text':
      return token.tokens ? renderAll(token.tokens) : decode(token.text);
    case 'escape':
      return token.text;
    case 'space':
    case 'def':
      return null;
  }
}

/** A loose list wraps its items' text in paragraphs, so the same source can need drawing again. */
const drawnAlike = (a: Token, b: Token) =>
  a === b ||
  (a.raw === b.raw && a.type === b.type && (a as Tokens.ListItem).loose === (b as Tokens.ListItem).loose);

const Block = memo(
  ({ token }: { token: Token }) => render(token),
  (before, after) => drawnAlike(before.token, after.token),
);

interface MarkdownProps {
  text: string;
  /** The text is still growing: marks left open are closed for now. */
  streaming?: boolean;
  className?: string;
}

export const Markdown = memo(({ text, streaming, className }: MarkdownProps) => {
  const [parseStream] = useState(createStreamParser);
  const blocks = useMemo(() => {
    try {
      return streaming ? parseStream(text) : blocksOf(text);
    } catch {
      // Nested past the stack's depth.
      return undefined;
    }
  }, [text, streaming, parseStream]);
  return (
    // A link's definition changes blocks above it whose source has not changed.
    <div key={blocks?.filter(({ type }) => type === 'def').length} className={cn('prose', className)}>
      {blocks ? renderBlocks(blocks) : text}
    </div>
  );
});
