import { ExternalLink } from 'lucide-react';
import type { ComponentProps } from 'react';

/** A link to another site, in a new tab. With no children it names the site. */
export function OutLink({ href, children, ...rest }: ComponentProps<'a'> & { href: string }) {
  return (
    <a href={href} target="_blank" rel="noreferrer" {...rest}>
      {children ?? `Open ${new URL(href).host}`} <ExternalLink />
    </a>
  );
}
