import type { Benchmark } from './lib/benchmark.ts';
import { bots, clients } from './scale/crowds.ts';
import { folder, largeFile, pdf } from './scale/files.ts';
import { audit, backup, conversation, memories } from './scale/records.ts';
import { runs } from './scale/runs.ts';

export const scale: Benchmark = {
  bots,
  clients,
  messages: conversation,
  memories,
  runs,
  audit,
  folder,
  'large-file': largeFile,
  pdf,
  backup,
};
