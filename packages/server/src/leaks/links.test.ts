import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Database } from '../storage/database.ts';
import { readMigrations } from '../storage/migrations.ts';
import { Links } from './links.ts';

test('the oldest links are dropped by their number, unless their page was read again', () => {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'otterbot-links-'));
  const control = new Database(join(folder.path, 'control.db'), Buffer.alloc(32), readMigrations('control'));
  const links = new Links(control);
  const read = (site: string, count: number) => {
    const text = Array.from({ length: count }, (_, index) => `https://${site}.test/${index}#a`).join(' ');
    links.notePage(`https://${site}.test/`, text, 'bot');
  };
  read('once', 1);
  for (let page = 0; page < 26; page++) {
    read(`long${page}`, 5000);
    if (page % 13 === 0) read('again', 1);
  }
  read('last', 5000);
  const given = ['once', 'again', 'last'].filter((site) => links.isGiven(`https://${site}.test/0`));
  expect(given).toEqual(['again', 'last']);
  control.close();
});
