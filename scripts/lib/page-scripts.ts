import { join } from 'node:path';
import { build } from 'esbuild';

/** The two scripts that the guest puts into web pages, as text. */
export async function buildPageScripts(): Promise<{ world: string; timers: string }> {
  const bundle = async (name: string, globalName?: string) => {
    const entryPoints = [join(import.meta.dirname, `../../packages/guest/src/browser/page/${name}.ts`)];
    const { outputFiles } = await build({
      entryPoints,
      globalName,
      bundle: true,
      minify: true,
      write: false,
    });
    return outputFiles[0]?.text ?? '';
  };
  return { world: await bundle('world', 'world'), timers: await bundle('timers') };
}
