import type { Agent } from '@otterbot/shared';
import type { ApprovalStore } from '../approvals/approval-store.ts';
import { Fault } from '../core/errors.ts';
import type { RunRow } from '../inbox/run-store.ts';
import { type Amount, type CallSize, fitCall } from '../usage/budget.ts';
import type { UsageLedger } from '../usage/usage-ledger.ts';

const inWords = (amount: Amount, unit: keyof Amount) =>
  unit === 'tokens'
    ? `${amount.tokens.toLocaleString('en')} tokens`
    : `$${amount.dollars.toFixed(amount.dollars < 0.1 ? 4 : 2)}`;

/**
 * How many tokens the next call may write within the run's caps. If it does not fit, this raises a
 * card that offers a higher cap and gives undefined.
 */
export function outputAllowance(
  { usage, approvals }: { usage: UsageLedger; approvals: ApprovalStore },
  run: RunRow,
  { limits }: Agent,
  call: CallSize,
  isOptional = false,
): number | undefined {
  const cards = approvals.budgetCards(run.id);
  const raised = cards
    .filter(({ status }) => status === 'committed')
    .map(({ args }) => args as Partial<Amount>);
  const cap = {
    tokens: Math.max(limits.tokensPerRun, ...raised.map(({ tokens }) => tokens ?? 0)),
    dollars: Math.max(limits.dollarsPerRun, ...raised.map(({ dollars }) => dollars ?? 0)),
  };
  const spent = usage.spent(run.rootRunId);
  const fit = fitCall({ tokens: cap.tokens - spent.tokens, dollars: cap.dollars - spent.dollars }, call);
  if ('outputTokens' in fit) return fit.outputTokens;

  if (isOptional) return undefined;

  const unit = fit.over;
  if (cards.some(({ status }) => status === 'cancelled')) {
    throw new Fault(
      'forbidden',
      `The run reached its budget of ${inWords(cap, unit)}, which the owner did not raise.`,
    );
  }
  // As much again, and at least enough for this call.
  const next = {
    tokens: Math.max(
      cap.tokens + limits.tokensPerRun,
      spent.tokens + call.inputTokens + Math.min(call.maxOutputTokens, 2000),
    ),
    dollars: Math.max(cap.dollars + limits.dollarsPerRun, spent.dollars + (call.cost(2000) ?? 0)),
  };
  approvals.raise(run, {
    kind: 'budget',
    tool: 'budget',
    args: { [unit]: next[unit] },
    title: `Raise this run's budget to ${inWords(next, unit)}`,
    fields: [
      { label: 'Task', text: run.request },
      {
        label: 'Used',
        text: `${inWords(spent, unit)} of ${inWords(cap, unit)}, and the next step does not fit`,
      },
    ],
  });
  return undefined;
}
