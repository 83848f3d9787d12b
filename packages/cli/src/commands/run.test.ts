import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import { call, Otterbot, until } from '@otterbot/testkit';
import { strToU8, zipSync } from 'fflate';
import { writeXlsx } from 'hucre';
import { expect, test } from 'vitest';

const via = (otter) => ['--model', 'openai-compatible/scripted', '--base-url', otter.model.url];

async function writeInvoices(folder) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'a.csv'), 'vendor;total\r\nAcme;10.50\r\n');
  const pdf = await PDFDocument.create();
  pdf.addPage().drawText('Acme 20.25');
  writeFileSync(join(folder, 'b.pdf'), await pdf.save());
  const namespace = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
  const document = `<w:document ${namespace}><w:body><w:p><w:r><w:t>Birch 7.00</w:t></w:r></w:p></w:body></w:document>`;
  writeFileSync(join(folder, 'c.docx'), zipSync({ 'word/document.xml': strToU8(document) }));
  writeFileSync(
    join(folder, 'd.xlsx'),
    await writeXlsx({ sheets: [{ name: 'S', rows: [['Birch', 1.75]] }] }),
  );
}

test('a first run totals real documents, asks before a host command, and writes its file', async () => {
  await using otter = await Otterbot.create({
    script: ({ results, messages }) => {
      const step = messages.filter(({ role }) => role === 'assistant').length;
      if (step === 0) return call('list_files', {});
      if (step === 1)
        return {
          calls: results[0]
            .match(/\w\.\w+/g)
            .filter((path) => /^[a-d]\./.test(path))
            .map((path) => ({ name: 'read_file', args: { path } })),
        };
      if (step === 3) return call('host_shell', { command: 'cp summary.md copy.md' });
      if (step === 4) return 'Totals are in summary.md';
      const totals = { Acme: 0, Birch: 0 };
      for (const [, vendor, sum] of results.join('\n').matchAll(/(Acme|Birch)\W+(\d+\.\d+)/g))
        totals[vendor] += Number(sum);
      return call('write_file', { path: 'summary.md', content: JSON.stringify(totals) });
    },
  });
  await writeInvoices(join(otter.scratch, 'invoices'));
  const { code, stdout, stderr } = await otter.cli(
    ['run', 'Total them', '--folder', './invoices', ...via(otter)],
    { input: 'y\n' },
  );

  expect([code, stdout]).toEqual([0, 'Totals are in summary.md\n']);
  expect(stderr).toMatch(/✓ read_file b\.pdf.*│ {3}cp summary\.md copy\.md.*Commit\?/s);
  expect(readFileSync(join(otter.scratch, 'invoices/copy.md'), 'utf8')).toBe('{"Acme":30.75,"Birch":8.75}');
  expect((await otter.cli(['audit', 'verify'])).code).toBe(0);
});

test('with no model it says how to get one, and with a key in the environment it uses that', async () => {
  await using otter = await Otterbot.create({ script: ['Hello'], model: { apiKey: 'sk-from-the-shell' } });
  expect(await otter.cli(['run', 'Hi'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('as ANTHROPIC_API_KEY'),
  });

  const env = { ANTHROPIC_API_KEY: 'sk-from-the-shell', ANTHROPIC_BASE_URL: otter.model.url };
  const { code, stdout } = await otter.cli(['run', 'Hi', '--json'], { env });
  expect([code, JSON.parse(stdout).output, otter.model.requests[0].format]).toEqual([
    0,
    'Hello',
    'anthropic',
  ]);
});

test("a subagent's card is asked in the terminal, and with nobody to answer it waits for the app", async () => {
  await using otter = await Otterbot.create({
    script: ({ last, results }) =>
      results[0] ??
      (last.text.includes('Touch')
        ? call('host_shell', { command: 'touch made' })
        : call('subagent', { goal: 'Touch it' })),
  });
  const args = ['run', 'Delegate', '--folder', '.', ...via(otter)];
  expect(await otter.cli(args, { input: 'n not now\n' })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('They say: not now'),
  });
  expect(await otter.cli(args)).toMatchObject({ code: 3, stderr: expect.stringContaining('in "Touch it"') });
  expect(existsSync(join(otter.scratch, 'made'))).toBe(false);

  await otter.start();
  const [card] = (await otter.client.listApprovals({ query: { status: 'pending' } })).items;
  await otter.decide(card, 'commit');
  await until(() => existsSync(join(otter.scratch, 'made')));
});

test('it uses a running server, fails with the cause, and stops its run on Ctrl-C', async () => {
  await using otter = await Otterbot.start({ script: [{ status: 404, error: 'No such model' }] });
  await otter.addAgent();
  expect(await otter.cli(['run', 'Hi'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('No such model'),
  });

  otter.model.play([{ text: 'Half of this is sent', pause: new Promise(() => {}) }]);
  const child = otter.spawn(['run', 'Hi']);
  let shown = '';
  child.stderr.on('data', (chunk) => {
    shown += chunk;
  });
  await until(() => shown.includes('Half'));
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([130, null]);
  expect((await otter.client.listRuns({})).items[0].status).toBe('stopped');
});

test('the daemon starts, reports and stops', async () => {
  await using otter = await Otterbot.create();
  const { code, stdout } = await otter.cli(['start', '--port', '0']);
  try {
    expect(code).toBe(0);
    expect((await fetch(`${/http:\/\/[\d.]+:\d+/.exec(stdout)[0]}/api/health`)).status).toBe(200);
    expect((await otter.cli(['status'])).code).toBe(0);
  } finally {
    expect((await otter.cli(['stop'])).code).toBe(0);
  }
  expect((await otter.cli(['status'])).code).not.toBe(0);
});
