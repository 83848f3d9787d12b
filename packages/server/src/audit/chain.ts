import { createHmac } from 'node:crypto';
import type { AuditEntry } from '@otterbot/shared';

/** The end of a chain. */
export interface Head {
  seq: number;
  hash: string;
}

export const EMPTY_CHAIN: Head = { seq: 0, hash: '' };

export function keyedHash(key: Buffer, fields: unknown[]): string {
  return createHmac('sha256', key).update(JSON.stringify(fields)).digest('hex');
}

export function linkHash(key: Buffer, previous: Head, entry: Omit<AuditEntry, 'hash'>): string {
  const { seq, at, kind, agentId, runId, callId, tool, summary, payloadHash } = entry;
  return keyedHash(key, [previous.hash, seq, at, kind, agentId, runId, callId, tool, summary, payloadHash]);
}

/** Why `entry` cannot follow `previous`, if it cannot. */
export function brokenLink(key: Buffer, previous: Head, entry: AuditEntry): string | undefined {
  if (entry.seq !== previous.seq + 1) return `Entry ${previous.seq + 1} is missing.`;
  return entry.hash === linkHash(key, previous, entry) ? undefined : `Entry ${entry.seq} has been changed.`;
}
