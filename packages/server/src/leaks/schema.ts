import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';

export const leakMarks = sqliteTable(
  'leak_marks',
  {
    seq: integer().primaryKey(),
    /** The id of a conversation, a request, a plan or a routine. */
    holder: text().notNull(),
    agentId: text(),
    /** Private data that it holds; a site or a mailbox that the owner named or allowed; one address that they set up. */
    kind: text().$type<'read' | 'site' | 'link'>().notNull(),
    value: text().notNull(),
    /** The step that read it. The other calls of that step were written before its result. */
    stepId: text(),
  },
  (table) => [uniqueIndex('marks_by_holder').on(table.holder, table.kind, table.value)],
);

/** The links of the latest pages. A link holds nothing private whoever was given it, so all bots share these. */
export const givenLinks = sqliteTable('given_links', {
  /** Counts links, not pages. */
  seq: integer().primaryKey(),
  /** Of `hashes`, so that a page that is read again is kept once. */
  digest: text().notNull().unique(),
  hashes: text().notNull(),
});

/** What marked conversations have lately sent, by which an echo is known. */
export const sentWords = sqliteTable(
  'sent_words',
  {
    seq: integer().primaryKey(),
    agentId: text().notNull(),
    conversationId: text().notNull(),
    site: text().notNull(),
    text: text().notNull(),
  },
  (table) => [index('sent_by_site').on(table.site), index('sent_by_agent').on(table.agentId)],
);
