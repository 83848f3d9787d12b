import { Link, useLocation } from 'wouter';
import { useLinks } from './screens.ts';

/** The main screens, under the thumb. It gives way to a keyboard, and to a phone on its side. */
export function BottomBar() {
  const [location] = useLocation();
  return (
    <nav
      aria-label="Shortcuts"
      className="flex shrink-0 border-t bg-bank md:hidden [@media(height<30rem)]:hidden"
    >
      {useLinks()
        .filter((link) => link.inBar)
        .map(({ href, label, icon: Icon, badge: Badge }) => (
          <Link
            key={href}
            href={href}
            aria-current={(location === href || location.startsWith(`${href}/`)) && 'page'}
            className="relative flex h-13 flex-1 flex-col items-center justify-center font-medium text-muted text-xs -outline-offset-2 aria-[current=page]:text-accent"
          >
            <Icon className="size-5" />
            {label}
            <span className="absolute top-0.5 left-1/2 ml-1.5">{Badge && <Badge />}</span>
          </Link>
        ))}
    </nav>
  );
}
