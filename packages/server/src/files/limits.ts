const MiB = 1024 * 1024;

export const FILE_LIMITS = {
  /** The largest file that is read, searched or copied to a computer. */
  readBytes: 256 * MiB,
  /** The largest that the main thread holds whole, as when it is replaced. */
  fileBytes: 100 * MiB,
  editBytes: 20 * MiB,
  /** Anthropic takes 5 MiB of base64 for an image, the least among the providers. */
  imageBytes: (5 * MiB * 3) / 4,
  imagePixelsASide: 8000,
  unpackedBytes: 256 * MiB,
  pdfPages: 5000,
  /** Up to this size, reading a file on the main thread is quicker than handing it to a worker. */
  inlineBytes: MiB / 2,
  /** A larger text is searched in pieces. */
  searchedWholeBytes: 2 * MiB,
  /** The most that one `read_file` returns. */
  pageChars: 1_000_000,
  /** The most that a card can show of a file that the host runs. */
  cardChars: 1_000_000,
  /** The largest file of which an undo shows a diff. */
  diffBytes: 2 * MiB,
  listedEntries: 10_000,
  matches: 2000,
  /** A walk stops here and gives what it found, before the worker's own limit would lose it. */
  walkMs: 25_000,
} as const;

export function describeSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  const [amount, unit] = bytes < MiB ? [bytes / 1024, 'KiB'] : [bytes / MiB, 'MiB'];
  return `${Number(amount.toFixed(2))} ${unit}`;
}
