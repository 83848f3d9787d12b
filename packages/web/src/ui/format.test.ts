import { expect, it } from 'vitest';
import { excerpt } from './format.ts';

it('gives the words of a reply without its Markdown', () => {
  const reply =
    '## Done\n![A chart](chart.svg)\n| a | b |\nOrder #55 is **paid**: see [the `C#` report](report.md).';
  expect(excerpt(reply).split(/\s+/).join(' ')).toBe('Done Order #55 is paid: see the C# report.');
});
