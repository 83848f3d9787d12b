import { discoverProviders } from '@otterbot/server/providers';

const HOW_TO_GET_ONE = `No model was found. Any one of these will do:
  - a key from https://console.anthropic.com, as ANTHROPIC_API_KEY
  - a key from https://platform.openai.com, as OPENAI_API_KEY
  - Ollama (https://ollama.com) or LM Studio (https://lmstudio.ai), running with a model that can call tools
  - another server: --model openai-compatible/MODEL --base-url URL`;

/** A model that this terminal can use: by a key in its environment, or on a local server. */
export async function findModel(): Promise<string> {
  const found = (await discoverProviders(process.env)).find(({ suggested }) => suggested);
  if (!found) throw new Error(HOW_TO_GET_ONE);
  return `${found.kind}/${found.suggested}`;
}
