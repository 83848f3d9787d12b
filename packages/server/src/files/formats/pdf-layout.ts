/** A piece of text on a page. `y` is its baseline, and grows downwards. */
export interface Snippet {
  text: string;
  x: number;
  y: number;
  width: number;
  /** Of the font. */
  size: number;
  /** Its direction, in quarter turns. */
  turn: number;
}

const MAX_COLUMNS = 400;

/**
 * Sets a page's text on a grid of characters. A PDF has no tables, only positions, and these are all
 * that tells a debit from a credit when the other cell is empty.
 */
export function layOut(snippets: Snippet[]): string {
  return [...Map.groupBy(snippets, ({ turn }) => turn).values()].map(layOutBlock).join('\n\n');
}

function layOutBlock(snippets: Snippet[]): string {
  const left = snippets.reduce((least, { x }) => Math.min(least, x), Number.POSITIVE_INFINITY);
  const charWidths = snippets.map(({ text, width }) => width / text.length).sort((a, b) => a - b);
  // Narrower than most characters, so that a long cell seldom pushes the next one out of its column.
  const unit = Math.max(1, 0.9 * (charWidths[charWidths.length >> 2] ?? 0));

  const lines: { y: number; size: number; snippets: Snippet[] }[] = [];
  for (const snippet of snippets.toSorted((a, b) => a.y - b.y)) {
    const line = lines.at(-1);
    if (line && snippet.y - line.y < Math.min(line.size, snippet.size) * 0.7) line.snippets.push(snippet);
    else lines.push({ y: snippet.y, size: snippet.size, snippets: [snippet] });
  }

  return lines
    .map((line, index) => {
      const afterGap = line.y - (lines[index - 1] ?? line).y > line.size * 2.2;
      return (afterGap ? '\n' : '') + layOutLine(line.snippets, left, unit);
    })
    .join('\n');
}

function layOutLine(snippets: Snippet[], left: number, unit: number): string {
  let text = '';
  let previous: Snippet | undefined;
  for (const snippet of snippets.sort((a, b) => a.x - b.x)) {
    // Some writers make text bold by printing it twice.
    if (previous?.text === snippet.text && snippet.x - previous.x < snippet.size * 0.1) continue;
    const gap = previous ? (snippet.x - previous.x - previous.width) / snippet.size : 1;
    if (gap > 0.7 || gap < -0.7) {
      const column = Math.min(MAX_COLUMNS, Math.round((snippet.x - left) / unit));
      text += ' '.repeat(Math.max(previous ? 2 : 0, column - text.length));
    } else if (gap > 0.12 || Math.abs(snippet.y - (previous ?? snippet).y) > snippet.size * 0.2) {
      // The space also keeps a footnote's mark from becoming a number's last digit.
      text += ' ';
    }
    text += snippet.text;
    previous = snippet;
  }
  return text;
}
