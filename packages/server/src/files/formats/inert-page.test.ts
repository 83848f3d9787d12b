import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { inertPage } from './inert-page.ts';

const inert = (html, encoding = 'utf8') =>
  inertPage(Buffer.from(html, encoding)).replace('<!doctype html>', '');

it('keeps text, style, drawings and links within the page, however the file was saved', () => {
  const page = `<style>td > b { color: red }</style><a href="#sum" class="x">Müller &amp; Co</a><svg viewbox="0 0 1 1"><path d="M0 0" /></svg>`;
  expect(inert(page)).toBe(page);
  expect(inert(`\uFEFF${page}`, 'utf16le')).toBe(page);
  expect(inert(`<meta charset="windows-1252">${page}`, 'latin1')).toBe(page);
});

it('leaves no element or attribute that leads elsewhere, however the markup is broken', async () => {
  const pieces = `<link |<LINK/|<iframe |<meta |<a |<img |<svg>|<style>|</style>|<textarea>|<!--|-->|<|>|"|'|=| |title=|href=//far |src="//far"`;
  const markup = fc.array(fc.constantFrom(...pieces.split('|')), { maxLength: 14, size: 'max' });
  const property = fc.property(markup, (parts) => {
    const page = inert(parts.join(''));
    expect(page).not.toMatch(/<(link|iframe|meta)/i);
    for (const tag of page.match(/<[^>]*>/g) ?? [])
      expect(tag.replace(/"[^"]*"/g, '')).not.toContain('//far');
    expect(page).not.toMatch(/<[^>"]* (href|src)="\/\//);
  });
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});
