import type { UserContent } from '@otterbot/shared';
import { CalendarClock, NotebookText } from 'lucide-react';
import { useBotLookup } from '../app/hooks.ts';
import { Fold } from '../ui/layout.tsx';
import { Otter } from '../ui/otter.tsx';

export function Briefing({ text }: { text: string }) {
  const summary = (
    <>
      <NotebookText /> <span className="flex-1">Background given to the bot</span>
    </>
  );
  return (
    <div className="-mx-2">
      <Fold summary={summary}>
        <p className="wrap-anywhere whitespace-pre-wrap text-muted text-sm">{text}</p>
      </Fold>
    </div>
  );
}

/** A request from another bot or from a routine, which must not pass for the owner's. */
export function SentMessage({ message: { origin, from, text } }: { message: UserContent }) {
  const botOf = useBotLookup();
  const bot = origin === 'agent' ? botOf(from ?? 'another bot') : undefined;
  return (
    <div className="mt-3 flex flex-col gap-1.5 rounded-xl border bg-surface px-4 py-3">
      <p className="wrap-anywhere flex items-center gap-2 font-medium text-muted text-sm">
        {bot ? <Otter look={bot.avatar} className="size-5" /> : <CalendarClock />}
        From {bot?.name ?? (from ? `the routine “${from}”` : 'a routine')}
      </p>
      <p className="wrap-anywhere whitespace-pre-wrap text-read">{text}</p>
    </div>
  );
}
