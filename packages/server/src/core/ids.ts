import { hash, randomUUID } from 'node:crypto';

/** Starts with the time, so that new rows land at the end of their indexes. */
export function newId(prefix: string): string {
  return `${prefix}_${Date.now().toString(36)}${randomUUID().slice(-12)}`;
}

export function hashOf(value: unknown): string {
  return hash('sha256', JSON.stringify(value) ?? '');
}
