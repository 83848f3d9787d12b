import { type Firing, isUnderWay, type Routine } from '@otterbot/shared';
import { Link } from 'wouter';
import { usePages } from '../app/hooks.ts';
import { chatPath, planPath } from '../app/paths.ts';
import { Markdown } from '../markdown/markdown.tsx';
import { formatCount, formatDollars } from '../ui/format.ts';
import { More, Rows, Section } from '../ui/layout.tsx';
import { Badge, Loaded, Status } from '../ui/status.tsx';
import { Rehearsal } from './rehearsal.tsx';
import { formatMoment, STATUS_LOOKS } from './words.ts';

const CAUSES: Partial<Record<Firing['cause'], string>> = {
  'catch-up': 'Caught up',
  owner: 'Run by you',
  rehearsal: 'Rehearsal',
};
const SHOWN_CHARS = 600;

function Line({ firing, routine: { timezone, agentId } }: { firing: Firing; routine: Routine }) {
  const { status, cause, dueAt, lastDueAt, count, text, conversationId, planId, tokens, dollars, captured } =
    firing;
  const href = planId ? planPath(planId) : conversationId && chatPath(agentId, conversationId);
  const moment = formatMoment(timezone, dueAt);
  const cost = dollars === undefined ? '' : ` · ${formatDollars(dollars)}`;
  return (
    <li className="flex flex-col gap-2 px-4 py-3">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <span className="font-medium">
          {href ? (
            <Link href={href} className="text-accent hover:underline">
              {moment}
            </Link>
          ) : (
            moment
          )}
          {lastDueAt && count !== 1 && ` to ${formatMoment(timezone, lastDueAt)}`}
        </span>
        {CAUSES[cause] && <Badge>{CAUSES[cause]}</Badge>}
        <span className="flex items-center gap-3 text-muted text-xs tabular-nums max-sm:w-full max-sm:flex-row-reverse max-sm:justify-end sm:ml-auto">
          {count !== 1 && <span>{count ? formatCount(count) : 'Many'} times</span>}
          {tokens > 0 && <span>{`${formatCount(tokens)} tokens${cost}`}</span>}
          <Status {...STATUS_LOOKS[status]} />
        </span>
      </div>
      {text && status === 'succeeded' && (
        <Markdown
          text={text.length > SHOWN_CHARS ? `${text.slice(0, SHOWN_CHARS).toWellFormed()}…` : text}
          className="text-sm"
        />
      )}
      {text && status !== 'succeeded' && <p className="wrap-anywhere text-muted text-sm">{text}</p>}
      {captured && (captured.length > 0 || !isUnderWay(firing)) && (
        <Rehearsal firing={firing} calls={captured} />
      )}
    </li>
  );
}

export function History({ routine }: { routine: Routine }) {
  const pages = usePages('listFirings', { id: routine.id, query: { limit: 20 } });
  return (
    <Section title="History">
      <Loaded read={pages}>
        {(firings) => (
          <Rows empty="It has not run yet. Rehearse it to see what it would ask of you, with nothing sent.">
            {firings.map((firing) => (
              <Line key={firing.id} firing={firing} routine={routine} />
            ))}
          </Rows>
        )}
      </Loaded>
      <More pages={pages} />
    </Section>
  );
}
