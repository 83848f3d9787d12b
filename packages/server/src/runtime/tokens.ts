import type { StoredMessage } from '../conversations/stored-message.ts';

/** On the safe side for prose, code and Chinese alike. */
export const BYTES_PER_TOKEN = 3;
const IMAGE_TOKENS = 1600;
const FRAMING_TOKENS = 20;

export const tokensIn = (text: string) => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);

/** For things that never change, which every step counts again. */
function countedOnce<Thing extends object>(count: (thing: Thing) => number): (thing: Thing) => number {
  const counts = new WeakMap<Thing, number>();
  return (thing) => {
    const tokens = counts.get(thing) ?? count(thing);
    counts.set(thing, tokens);
    return tokens;
  };
}

export const tokensOfTool = countedOnce((spec: object) => tokensIn(JSON.stringify(spec)));
export const tokensOf = countedOnce(measure);

function measure(message: StoredMessage): number {
  switch (message.role) {
    case 'assistant':
      return message.parts.reduce(
        (sum, part) =>
          sum + FRAMING_TOKENS + tokensIn(part.type === 'tool-call' ? JSON.stringify(part.args) : part.text),
        0,
      );
    case 'user':
      return (message.attachments ?? []).reduce(
        (sum, { path }) => sum + (path ? FRAMING_TOKENS + tokensIn(path) : IMAGE_TOKENS),
        FRAMING_TOKENS + tokensIn(message.text),
      );
    case 'tool':
      return FRAMING_TOKENS + tokensIn(message.text) + (message.images?.length ?? 0) * IMAGE_TOKENS;
    case 'summary':
      return FRAMING_TOKENS + tokensIn(message.text);
  }
}

/** The size of the next request: our estimate, or the provider's last count plus what came since, if that is more. */
export function requestTokens(
  fixedTokens: number,
  summary: StoredMessage | undefined,
  live: StoredMessage[],
): number {
  let total = fixedTokens + (summary ? tokensOf(summary) : 0);
  for (const message of live) {
    total += tokensOf(message);
    // A count from before the summary was of a longer prompt.
    if (message.role === 'assistant' && message.seq > (summary?.seq ?? 0))
      total = Math.max(total, message.tokens ?? 0);
  }
  return total;
}
