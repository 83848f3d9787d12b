import { useEffect, useEffectEvent, useRef } from 'react';
import { useLocation } from 'wouter';
import { useLinks } from './screens.ts';

const TYPING = 'input, textarea, select, [contenteditable], [role=dialog], [role=menu]';

/** Ctrl+K or ⌘K opens the palette from anywhere. Outside a field, G and then a screen's key goes there. */
export function useShortcuts(openPalette: () => void): void {
  const [, navigate] = useLocation();
  const links = useLinks();
  const previousKey = useRef('');
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const command = event.metaKey || event.ctrlKey;
    if (command && event.key === 'k') {
      event.preventDefault();
      return openPalette();
    }
    const typing = command || event.altKey || (event.target as Element).closest(TYPING);
    const link = !typing && previousKey.current === 'g' && links.find(({ key }) => key === event.key);
    previousKey.current = typing ? '' : event.key;
    if (!link) return;
    event.preventDefault();
    navigate(link.href);
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
