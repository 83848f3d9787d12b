import { join } from 'node:path';
import { build } from 'rolldown';

/** The two scripts that the guest puts into web pages, as text. */
export async function buildPageScripts(): Promise<{ world: string; timers: string }> {
  const bundle = async (script: string, name?: string) => {
    const input = join(import.meta.dirname, `../../packages/guest/src/browser/page/${script}.ts`);
    const { output } = await build({ input, write: false, output: { format: 'iife', name, minify: true } });
    return output[0].code;
  };
  return { world: await bundle('world', 'world'), timers: await bundle('timers') };
}
