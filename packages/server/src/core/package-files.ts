import { fileURLToPath } from 'node:url';

// The bundle's files lie flat in dist/, one level nearer to the package's root than this source file.
const bundled = import.meta.url.endsWith('.js');
const packageRoot = new URL(bundled ? '../' : '../../', import.meta.url);

/** A path from the server package's root, such as `migrations/control`. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(path, packageRoot));
}

/** The script of a worker thread, given its place under `src/`. Every `*.worker.ts` is an entry of the bundle. */
export function workerFile(source: `${string}.worker.ts`): string {
  return packageFile(bundled ? `dist/${source.replace(/^.*\/|\.ts$/g, '')}.js` : `src/${source}`);
}
