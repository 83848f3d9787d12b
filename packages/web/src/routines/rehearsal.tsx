import { type CapturedCall, EFFECTS, type Firing } from '@otterbot/shared';
import { useState } from 'react';
import { useAction, useBotLookup } from '../app/hooks.ts';
import { Button } from '../ui/button.tsx';
import { Code, ExactText } from '../ui/exact-text.tsx';
import { Fold } from '../ui/layout.tsx';
import { Badge } from '../ui/status.tsx';

function Captured({ call: { title, fields, allowed } }: { call: CapturedCall }) {
  const summary = (
    <>
      <span className="wrap-anywhere min-w-0 flex-1 py-1 text-ink">
        <ExactText text={title} />
      </span>
      <Badge tone={allowed ? 'good' : 'warn'}>{allowed ? 'Allowed' : 'Would ask'}</Badge>
    </>
  );
  return (
    <Fold summary={summary}>
      {fields.map(({ label, text }) => (
        <div key={label}>
          <p className="text-muted text-xs">{label}</p>
          <Code text={text} />
        </div>
      ))}
    </Fold>
  );
}

/** What a rehearsal held back, and the standing rules that would let it through. */
export function Rehearsal({ firing, calls }: { firing: Firing; calls: CapturedCall[] }) {
  const botOf = useBotLookup();
  const [leftOut, setLeftOut] = useState<Record<string, boolean>>({});
  const offers = new Map(
    calls.flatMap(({ allowed, standing, agentId, callId }) =>
      allowed || !standing
        ? []
        : [[JSON.stringify([agentId, standing]), { ...standing, agentId, callId }] as const],
    ),
  );
  const callIds = [...offers].flatMap(([key, { callId }]) => (leftOut[key] ? [] : callId));
  const allow = useAction(
    (client) => client.allowCaptured({ id: firing.routineId, firingId: firing.id, body: { callIds } }),
    {
      done: 'Allowed. You can revoke a rule in the Inbox.',
    },
  );
  if (calls.length === 0) return <p className="text-muted text-sm">It has asked for nothing.</p>;
  return (
    <div className="flex flex-col rounded-lg border p-1">
      {calls.map((call) => (
        <Captured key={call.callId} call={call} />
      ))}
      {offers.size > 0 && (
        <div className="mt-1 flex flex-col items-start gap-2 border-t p-2">
          {[...offers].map(([key, { effect, target, agentId }]) => (
            <label key={key} className="flex gap-2.5 text-sm">
              <input
                type="checkbox"
                className="mt-0.5 size-4 shrink-0 accent-accent"
                checked={!leftOut[key]}
                onChange={({ target: { checked } }) => setLeftOut({ ...leftOut, [key]: !checked })}
              />
              <span className="wrap-anywhere">
                <ExactText text={target} />
                <span className="block text-muted text-xs">
                  {EFFECTS[effect].label}, in all of {botOf(agentId).name}'s work
                </span>
              </span>
            </label>
          ))}
          <Button
            look="primary"
            disabled={callIds.length === 0}
            busy={allow.isPending}
            onClick={() => allow.mutate()}
          >
            Always allow these
          </Button>
        </div>
      )}
    </div>
  );
}
