import { use } from 'react';
import type { Call } from '../chat/entries.ts';
import { Place } from '../chat/place.ts';
import { Code } from '../ui/exact-text.tsx';
import { CallScreenshot } from './screenshot.tsx';

export default function BrowserCall({ call: { callId, args, result } }: { call: Call }) {
  const { id } = use(Place);
  return (
    <>
      <Code text={JSON.stringify(args)} className="text-muted" />
      {result && <CallScreenshot agentId={id} callId={callId} />}
      {result?.text && <Code text={result.text} className="bg-surface" />}
    </>
  );
}
