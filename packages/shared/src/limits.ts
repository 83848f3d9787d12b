const MiB = 1024 * 1024;

/** What the API takes. Past these it answers 400 or 413 and stores nothing. */
export const LIMITS = {
  bodyBytes: 8 * MiB,
  bodyDepth: 64,
  messageChars: 1_000_000,
  pinnedChars: 4000,
  attachmentsPerMessage: 20,
  attachmentBytes: 25 * MiB,
  /** A message with its attachments in base64. */
  messageBodyBytes: 48 * MiB,
  queuedMessages: 1000,
  soulChars: 100_000,
  secretChars: 16_384,
} as const;
