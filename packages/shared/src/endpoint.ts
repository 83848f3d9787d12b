import { z } from 'zod';

/** One REST route. The server's validation, the OpenAPI document and the client all come from these. */
export interface Endpoint {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  summary: string;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The JSON reply. Without one the route answers 204, or sends a file if `file` is set. */
  reply?: z.ZodType;
  file?: true;
  status?: 201 | 202;
  /** Served without a credential. */
  open?: true;
  /** Bytes of body allowed, where that is more than `LIMITS.bodyBytes`. */
  bodyLimit?: number;
}

export type Endpoints = Record<string, Endpoint>;

type ParamNames<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamNames<Tail>
    : Rest
  : never;

export type ParamsOf<E extends Endpoint> = Record<ParamNames<E['path']>, string>;

export const Timestamp = z.string().meta({ format: 'date-time' });

export const ErrorReply = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

/** A list. When `next` is there, pass it as `cursor` for the following page. */
export function listOf<Item extends z.ZodType>(item: Item) {
  return z.object({ items: z.array(item), next: z.string().optional() });
}

export const PageQuery = z.object({
  cursor: z.coerce.number<string>().int().positive().optional(),
  limit: z.coerce.number<number>().int().min(1).max(1000).default(100),
});
export type PageQuery = z.infer<typeof PageQuery>;
