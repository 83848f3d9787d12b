import type { ProviderKind } from '@otterbot/shared';

interface KindInfo {
  label: string;
  /** An example address, for a kind that is reached by one. */
  address?: string;
  needsKey?: true;
}

export const KINDS: Record<ProviderKind, KindInfo> = {
  anthropic: { label: 'Anthropic', needsKey: true },
  openai: { label: 'OpenAI', needsKey: true },
  ollama: { label: 'Ollama', address: 'http://192.168.1.20:11434' },
  lmstudio: { label: 'LM Studio', address: 'http://192.168.1.20:1234' },
  'openai-compatible': { label: 'Other (OpenAI-compatible)', address: 'http://192.168.1.20:8000/v1' },
};
