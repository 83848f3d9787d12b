import { useEffect, useState } from 'react';

const MINUTE = 60_000;

function since(then: Date, now: number): string {
  const minutes = Math.floor((now - then.getTime()) / MINUTE);
  if (minutes < 1) return 'just now';
  if (minutes < 60) return `${minutes} min ago`;
  if (minutes < 24 * 60) return `${Math.floor(minutes / 60)} h ago`;
  if (minutes < 7 * 24 * 60) return `${Math.floor(minutes / (24 * 60))} d ago`;
  return then.toLocaleDateString(undefined, { dateStyle: 'medium' });
}

/** How long ago, kept up to date, with the full time on hover. */
export function Ago({ at }: { at: string }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE / 2);
    return () => clearInterval(timer);
  }, []);
  const then = new Date(at);
  return (
    <time dateTime={at} title={then.toLocaleString()} className="whitespace-nowrap">
      {since(then, now)}
    </time>
  );
}
