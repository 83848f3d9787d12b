import { use, useState } from 'react';
import { useRead, useServerEvents } from '../app/hooks.ts';
import type { Call } from '../chat/entries.ts';
import { Place } from '../chat/place.ts';
import { Code } from '../ui/exact-text.tsx';

/** Under a command that is running: how far its computer is from awake, and then its latest lines. */
export function CommandProgress({ call: { callId } }: { call: Call }) {
  const [output, setOutput] = useState('');
  const { state, note } = useRead('getComputer', { id: use(Place).id }).data?.sandboxes.workbench ?? {};
  useServerEvents((event) => event.type === 'command' && event.callId === callId && setOutput(event.output));
  const lines = output
    .trimEnd()
    .split(/\r\n|[\r\n]/)
    .slice(-6)
    .join('\n');
  const text = lines || (state !== 'failed' && note);
  return text ? <Code text={text} className="mx-2 mb-1 text-muted text-xs" /> : null;
}
