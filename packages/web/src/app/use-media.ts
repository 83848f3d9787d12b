import { useMemo, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import { useApp } from './app.ts';

function useEventValue<Value>(target: EventTarget, type: string, read: () => Value): Value {
  return useSyncExternalStore((changed) => {
    target.addEventListener(type, changed);
    return () => target.removeEventListener(type, changed);
  }, read);
}

export function useMedia(query: string): boolean {
  const media = useMemo(() => matchMedia(query), [query]);
  return useEventValue(media, 'change', () => media.matches);
}

export function useHidden(): boolean {
  return useEventValue(document, 'visibilitychange', () => document.visibilityState === 'hidden');
}

export function useIsDark(): boolean {
  const { theme } = useStore(useApp().theme);
  const systemIsDark = useMedia('(prefers-color-scheme: dark)');
  return theme === 'dark' || (theme === 'system' && systemIsDark);
}
