import { enableCompileCache } from 'node:module';
import { fileURLToPath } from 'node:url';

// Before anything else is loaded, which is why the rest is imported late.
if (import.meta.url.endsWith('.js'))
  enableCompileCache(fileURLToPath(new URL('.compile-cache', import.meta.url)));
await import('./main.ts');
