import { hash } from 'node:crypto';
import { desc, eq, lte, type SQL, sql } from 'drizzle-orm';
import type { ConversationRef } from '../conversations/conversation-store.ts';
import type { Database, Orm } from '../storage/database.ts';
import { placeholdersFor } from '../storage/rows.ts';
import { addressesIn, siteOf } from './addresses.ts';
import { echoesOf } from './echo.ts';
import { givenLinks, sentWords } from './schema.ts';

/** Looking for an address that no page gave reads them all, on the main thread. */
const LINKS_KEPT = 250_000;
/** So that small pages are not kept without end. */
const LEAST_PER_PAGE = 50;
const LINKS_PER_PAGE = 5000;
const SENT_KEPT = 20_000;
const SENT_COMPARED = 300;
const SENT_CHARS = 100_000;

const hashOfLink = (href: string) => `${hash('sha256', href, 'base64url').slice(0, 14)} `;

const statements = (orm: Orm) => {
  const sent = (where: SQL) =>
    orm
      .select({ text: sentWords.text, site: sentWords.site })
      .from(sentWords)
      .where(where)
      .orderBy(desc(sentWords.seq))
      .limit(SENT_COMPARED)
      .prepare();
  return {
    findLink: orm
      .select({ seq: givenLinks.seq })
      .from(givenLinks)
      .where(sql`instr(${givenLinks.hashes}, ${sql.placeholder('hash')})`)
      .orderBy(desc(givenLinks.seq))
      .limit(1)
      .prepare(),
    addPage: orm
      .insert(givenLinks)
      .values({
        ...placeholdersFor(givenLinks),
        seq: sql`(select coalesce(max(seq), 0) from given_links) + ${sql.placeholder('count')}`,
      })
      // A page that is read again is written again only if it would soon be dropped.
      .onConflictDoUpdate({
        target: givenLinks.digest,
        set: { seq: sql`excluded.seq` },
        setWhere: sql`seq < excluded.seq - ${LINKS_KEPT / 2}`,
      })
      .returning({ seq: givenLinks.seq })
      .prepare(),
    dropPages: orm
      .delete(givenLinks)
      .where(lte(givenLinks.seq, sql.placeholder('seq')))
      .prepare(),
    addSent: orm.insert(sentWords).values(placeholdersFor(sentWords)).prepare(),
    sentTo: sent(eq(sentWords.site, sql.placeholder('site'))),
    sentBy: sent(eq(sentWords.agentId, sql.placeholder('agentId'))),
  };
};

/** The links that pages and searches gave, less those that only echo what a marked conversation sent. */
export class Links {
  readonly #control: Database;

  constructor(control: Database) {
    this.#control = control;
  }

  isGiven(address: string): boolean {
    const href = URL.parse(address)?.href;
    return href !== undefined && this.#statements.findLink.get({ hash: hashOfLink(href) }) !== undefined;
  }

  /** Call it before they are sent. */
  noteSent({ agentId, conversationId }: ConversationRef, to: string[], words: string[]): void {
    const { orm } = this.#control;
    const sites = new Set(to.map((address) => siteOf(address) ?? address));
    let last = 0;
    for (const site of sites)
      for (const word of words.slice(0, SENT_COMPARED)) {
        const row = { seq: null, agentId, conversationId, site, text: word.slice(0, SENT_CHARS) };
        last = Number(this.#statements.addSent.run(row).lastInsertRowid);
      }
    if (last > SENT_KEPT)
      orm
        .delete(sentWords)
        .where(lte(sentWords.seq, last - SENT_KEPT))
        .run();
  }

  /** A site can show one bot what another sent it, and a page what its frames were given. */
  echoesOn(page: string, agentId: string): (link: string) => boolean {
    const { sentTo, sentBy } = this.#statements;
    const site = siteOf(page) ?? page;
    const sent = [...sentTo.all({ site }), ...sentBy.all({ agentId }).filter((each) => each.site !== site)];
    return echoesOf(sent.map((each) => ({ text: each.text, isToThisSite: each.site === site })));
  }

  notePage(page: string, text: string, agentId: string): void {
    const links = addressesIn(text).slice(0, LINKS_PER_PAGE);
    if (links.length === 0) return;
    const isEcho = this.echoesOn(page, agentId);
    const forms = links.flatMap((link) => (isEcho(link) ? [] : [link, ...link.split('#', 1)]));
    const distinct = [...new Set(forms)];
    const hashes = distinct.map(hashOfLink).join('');
    const count = Math.max(distinct.length, LEAST_PER_PAGE);
    // If a power cut loses it, the worst that follows is a card.
    this.#control.lazily(() => {
      const [added] = this.#statements.addPage.all({ hashes, count, digest: hashOfLink(hashes) });
      if (added) this.#statements.dropPages.run({ seq: added.seq - LINKS_KEPT });
    });
  }

  get #statements() {
    return this.#control.prepared(statements);
  }
}
