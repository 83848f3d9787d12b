import { BuiltinEmbedder } from '../../packages/server/src/memory/builtin/builtin-embedder.ts';
import { cacheFolder } from '../lib/isolation.ts';

/** The built-in model, kept with the benchmark's peers. It unloads when `signal` aborts. */
export function builtinEmbedder(signal = new AbortController().signal): BuiltinEmbedder {
  return new BuiltinEmbedder({
    env: { ...process.env, XDG_CACHE_HOME: cacheFolder() },
    signal,
    onProgress() {},
  });
}
