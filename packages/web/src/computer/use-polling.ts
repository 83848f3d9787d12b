import { useEffect } from 'react';

/** Reads again at intervals while the page is in view, for what changes with no event. */
export function usePolling(
  refetch: (options: { cancelRefetch: false }) => unknown,
  everyMs: number | false,
): void {
  useEffect(() => {
    if (!everyMs) return;
    const timer = setInterval(() => document.hidden || refetch({ cancelRefetch: false }), everyMs);
    return () => clearInterval(timer);
  }, [refetch, everyMs]);
}
