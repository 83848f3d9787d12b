import type { Database } from './database.ts';

/** What was done and what it cost outlive the agent and the conversation. */
const RECORDS = ['audit', 'model_calls'];

/** Deletes the matching rows from every table that has these columns, so that no feature's can be forgotten. */
export function eraseRows(database: Database, match: { agent_id?: string; conversation_id?: string }): void {
  const { sqlite } = database;
  const columns = Object.keys(match);
  const tables = sqlite
    .prepare(
      `select t.name from pragma_table_list t join pragma_table_info(t.name) c
       where t.type = 'table' and c.name in (select value from json_each(?))
       group by t.name having count(*) = ?`,
    )
    .pluck()
    .all(JSON.stringify(columns), columns.length) as string[];
  const where = columns.map((column) => `${column} = @${column}`).join(' and ');
  database.transaction(() => {
    for (const table of tables) {
      if (!RECORDS.includes(table)) sqlite.prepare(`delete from "${table}" where ${where}`).run(match);
    }
  });
}
