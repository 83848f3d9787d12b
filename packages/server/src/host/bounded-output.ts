/** Most output is this short, and a large buffer for each command would keep the garbage collector busy. */
const SHORT_BYTES = 2048;

/** Keeps the start and the end of a stream of any length, in a fixed amount of memory. */
export class BoundedOutput {
  readonly #half: number;
  /** The first half fills once; the second is a ring. */
  #kept: Buffer;
  #total = 0;

  constructor(limitBytes: number) {
    this.#half = Math.floor(limitBytes / 2);
    this.#kept = Buffer.allocUnsafe(Math.min(SHORT_BYTES, this.#half * 2));
  }

  add(chunk: Buffer): void {
    if (this.#kept.length < Math.min(this.#total + chunk.length, this.#half * 2)) {
      const short = this.#kept;
      this.#kept = Buffer.allocUnsafe(this.#half * 2);
      short.copy(this.#kept);
    }
    for (let from = 0; from < chunk.length; ) {
      const copied = chunk.copy(this.#kept, this.#nextPlace(), from);
      from += copied;
      this.#total += copied;
    }
  }

  text(): string {
    const cut = this.#total - this.#kept.length;
    if (cut <= 0) return this.#kept.toString('utf8', 0, this.#total);
    const oldest = this.#nextPlace();
    const head = this.#kept.subarray(0, this.#half);
    const tail = Buffer.concat([this.#kept.subarray(oldest), this.#kept.subarray(this.#half, oldest)]);
    return `${head}\n[${cut} bytes were cut here. To keep them all, send the output to a file.]\n${tail}`;
  }

  #nextPlace(): number {
    return this.#total < this.#half ? this.#total : this.#half + (this.#total % this.#half);
  }
}
