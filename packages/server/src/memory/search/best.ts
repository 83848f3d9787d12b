/** The `count` with the highest scores, in order, and the earlier first among equals. */
export function best(seqs: Iterable<number>, scoreOf: (seq: number) => number, count: number): number[] {
  const top: number[] = [];
  let least = -Infinity;
  for (const seq of seqs) {
    const score = scoreOf(seq);
    if (score <= least) continue;
    top.splice(top.findLastIndex((other) => scoreOf(other) >= score) + 1, 0, seq);
    if (top.length > count) top.pop();
    if (top.length === count) least = scoreOf(top[count - 1] as number);
  }
  return top;
}
