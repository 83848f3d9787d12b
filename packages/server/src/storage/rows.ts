import {
  type Column,
  eq,
  getTableColumns,
  lt,
  type Placeholder,
  type SQL,
  sql,
  type Table,
} from 'drizzle-orm';

export type WithoutNulls<Row> = {
  [Key in keyof Row]: null extends Row[Key] ? Exclude<Row[Key], null> | undefined : Row[Key];
};

/** SQL has null where the contracts leave a field out. */
export function withoutNulls<Row extends object>(row: Row): WithoutNulls<Row> {
  const result: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(row)) result[key] = value ?? undefined;
  return result as WithoutNulls<Row>;
}

/** A placeholder for each column, for a prepared insert. Bind null to `seq` to have it counted up. */
export function placeholdersFor<T extends Table>(table: T) {
  const entries = Object.keys(getTableColumns(table)).map((name) => [name, sql.placeholder(name)]);
  return Object.fromEntries(entries) as Record<keyof T['$inferSelect'], Placeholder>;
}

/** A placeholder where Drizzle wants a value or SQL, as in the `set` of a prepared update. */
export const param = (name: string): SQL => sql`${sql.placeholder(name)}`;

/** A condition for an optional filter: none if there is no value. */
export function ifGiven(column: Column, value: string | undefined): SQL | undefined {
  return value === undefined ? undefined : eq(column, value);
}

/** A query that gives these values, however many: one statement takes only so many parameters. */
export const listed = (values: (string | number)[]): SQL =>
  sql`select value from json_each(${JSON.stringify(values)})`;

export function beforeCursor(column: Column, cursor: number | undefined): SQL | undefined {
  return cursor === undefined ? undefined : lt(column, cursor);
}

/** Makes a page of rows that were read newest first with a limit of one more than `limit`. */
export function toPage<Row extends { seq: number }>(rows: Row[], limit: number) {
  const items = rows.slice(0, limit);
  return { items, next: rows.length > limit ? String(items.at(-1)?.seq) : undefined };
}
