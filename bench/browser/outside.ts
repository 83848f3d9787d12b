// Pages that others wrote, fetched into the cache and never into the repository.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { startSite } from '@otterbot/testkit';
import { cacheFolder } from '../lib/isolation.ts';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

function fetched(name: string, script: string, inner: string) {
  const cwd = join(cacheFolder(), name);
  const root = join(cwd, inner);
  return {
    root,
    async prepare() {
      if (existsSync(root)) return;
      mkdirSync(cwd, { recursive: true });
      execFileSync('sh', ['-ec', script], { cwd, stdio: ['ignore', 2, 2] });
    },
    /** `extra` is added to each page. `onOther` hears of requests for what is not a file. */
    serve: (extra = '', onOther?: (url: URL) => void) =>
      startSite(({ url, response }) => {
        const path = join(root, url.pathname);
        if (!extname(path) || !existsSync(path)) return void onOther?.(url);
        response
          .writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'application/octet-stream' })
          .write(readFileSync(path));
        return void response.end(extname(path) === '.html' ? extra : '');
      }),
  };
}

export const LONG_PAGES = 'stdtypes os datetime multiprocessing typing unittest argparse decimal ssl logging'
  .split(' ')
  .map((name) => `/library/${name}.html`);

export const manual = fetched(
  'python-manual',
  'apt-get download python3.11-doc; dpkg-deb -x *.deb .',
  'usr/share/doc/python3.11/html',
);
export const miniwob = fetched(
  'miniwob',
  'python3 -m pip download -q --no-deps miniwob==1.1.0; python3 -m zipfile -e *.whl .',
  'miniwob/html',
);
