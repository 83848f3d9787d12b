export type LinkTarget = { kind: 'web'; url: string } | { kind: 'file'; path: string } | { kind: 'none' };

/** Where a link in a reply may lead: to the web, to a file in the working folder, or nowhere. */
export function linkTarget(href: string): LinkTarget {
  const url = URL.parse(href);
  if (url) return /^(https?|mailto):$/.test(url.protocol) ? { kind: 'web', url: url.href } : { kind: 'none' };
  if (/^($|#|\/\/)/.test(href)) return { kind: 'none' };
  try {
    return { kind: 'file', path: decodeURIComponent(href) };
  } catch {
    // A name such as "50%.csv" was never encoded.
    return { kind: 'file', path: href };
  }
}
