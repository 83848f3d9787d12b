import { z } from 'zod';
import { oneLine } from '../core/text.ts';

export const DEFAULT_SECONDS = 120;
const MAX_SECONDS = 3600;
/** Linux takes at most 128 KiB in one argument. */
const COMMAND_BYTES = 120_000;

export const CommandInput = z.strictObject({
  command: z
    .string()
    .refine((command) => command.trim() !== '', 'is empty')
    .refine((command) => !command.includes('\0'), 'holds a NUL character')
    .refine(
      (command) => Buffer.byteLength(command) <= COMMAND_BYTES,
      `is over ${COMMAND_BYTES} bytes; write a script to a file and run that`,
    ),
  timeoutSeconds: z.number().positive().max(MAX_SECONDS).optional().describe(`Default ${DEFAULT_SECONDS}`),
});

export const summaryOf = (command: string) => `Run ${oneLine(command.trim().replaceAll('\n', ' ↵ '), 100)}`;
