export interface Amount {
  tokens: number;
  dollars: number;
}

export interface CallSize {
  inputTokens: number;
  maxOutputTokens: number;
  /** The most that the call costs with this much output. Undefined if the price is not known. */
  cost(outputTokens: number): number | undefined;
}

/** Less room than this would only buy a reply that is cut off. */
const MIN_OUTPUT_TOKENS = 256;

/** How much output a call may be given so that it cannot pass what is left, or which cap is in its way. */
export function fitCall(left: Amount, call: CallSize): { outputTokens: number } | { over: keyof Amount } {
  const least = Math.min(MIN_OUTPUT_TOKENS, call.maxOutputTokens);
  const byTokens = Math.min(call.maxOutputTokens, left.tokens - call.inputTokens);
  if (byTokens < least) return { over: 'tokens' };
  const fullCost = call.cost(byTokens);
  if (fullCost === undefined || fullCost <= left.dollars) return { outputTokens: byTokens };
  const inputCost = call.cost(0) ?? 0;
  const byDollars = Math.floor((byTokens * (left.dollars - inputCost)) / (fullCost - inputCost));
  return byDollars >= least ? { outputTokens: byDollars } : { over: 'dollars' };
}

export function inWords(amount: Amount, unit: keyof Amount): string {
  return unit === 'tokens'
    ? `${amount.tokens.toLocaleString('en')} tokens`
    : `$${amount.dollars.toFixed(amount.dollars < 0.1 ? 4 : 2)}`;
}
