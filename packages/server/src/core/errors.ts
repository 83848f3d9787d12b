import type { z } from 'zod';

const STATUS = {
  invalid: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  broken_profile: 422,
  rate_limited: 429,
  internal: 500,
  provider: 502,
  unavailable: 503,
  disk_full: 507,
} as const;

/**
 * A failure that someone can act on. Its message names the cause and is shown as it is: to the owner
 * by a route, to the model by a tool. From a tool, `forbidden` is recorded as a refusal.
 */
export class Fault extends Error {
  readonly code: keyof typeof STATUS;
  readonly status: number;

  constructor(code: keyof typeof STATUS, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.status = STATUS[code];
  }
}

/** The `code` of a Node or SQLite error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | undefined)?.code;
  return typeof code === 'string' ? code : undefined;
}

const causeCode = (error: unknown) => errorCode((error as Error | undefined)?.cause ?? error) ?? '';

export const isDamage = (error: unknown) => /^SQLITE_(NOTADB|CORRUPT)/.test(causeCode(error));

/** The second is for a database that has no room to open. */
export const isDatabaseFull = (error: unknown) =>
  ['SQLITE_FULL', 'SQLITE_IOERR_SHMSIZE'].includes(causeCode(error));

export function toFault(error: unknown): Fault {
  if (error instanceof Fault) return error;
  if (isDamage(error)) {
    const message = 'A database is damaged. `otterbot doctor` says which.';
    return new Fault('internal', message, { cause: error });
  }
  if (isDatabaseFull(error) || ['ENOSPC', 'EDQUOT'].includes(errorCode(error) ?? '')) {
    return new Fault('disk_full', 'The disk is full. Free some space and try again.', { cause: error });
  }
  return new Fault('internal', error instanceof Error ? error.message : String(error), { cause: error });
}

/** Of a value that fits no choice of a union, Zod says only "Invalid input". This gives the nearest choice's issues. */
function causesOf(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const distance = (issues: z.core.$ZodIssue[]) =>
    issues.length + 100 * issues.filter(({ path }) => path.length === 0).length;
  const [nearest] = issue.errors.toSorted((a, b) => distance(a) - distance(b));
  if (!nearest || distance(nearest) >= 100) return [issue];
  return nearest.flatMap(causesOf).map((cause) => ({ ...cause, path: [...issue.path, ...cause.path] }));
}

function describeIssues(error: z.ZodError): string {
  return error.issues
    .slice(0, 5)
    .flatMap(causesOf)
    .slice(0, 5)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
    .join('; ');
}

export function parseOrFault<Schema extends z.ZodType>(schema: Schema, value: unknown, what: string) {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new Fault('invalid', `${what}: ${describeIssues(parsed.error)}`);
  return parsed.data;
}

export function found<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Fault('not_found', `There is no ${what}.`);
  return value;
}
