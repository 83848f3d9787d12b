/** A vector of length `UNIT` in 16-bit integers, which rank as floats do in half the room. */
export type Vector = Int16Array;

const UNIT = 32_767;

export function toVector(values: ArrayLike<number>): Vector {
  let squares = 0;
  for (let at = 0; at < values.length; at++) squares += (values[at] as number) ** 2;
  const scale = UNIT / (Math.sqrt(squares) || 1);
  const vector = new Int16Array(values.length);
  for (let at = 0; at < values.length; at++) vector[at] = Math.round((values[at] as number) * scale);
  return vector;
}

export function cosine(a: Vector, b: Vector): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[at] as number);
  return sum / UNIT ** 2;
}

export function meanOf(vectors: Vector[]): Vector {
  const sumAt = (at: number) => vectors.reduce((sum, vector) => sum + (vector[at] as number), 0);
  return Int16Array.from(vectors[0] ?? [], (_, at) => sumAt(at) / vectors.length);
}

/** One bit for each dimension: whether it is above the centre. Most models' vectors lean one way, so zero won't do. */
export function bitsOf(vector: Vector, centre: Vector): Buffer {
  const bits = Buffer.alloc(Math.ceil(vector.length / 8));
  for (let at = 0; at < vector.length; at++) {
    if ((vector[at] as number) > (centre[at] as number))
      bits[at >> 3] = (bits[at >> 3] as number) | (1 << (at & 7));
  }
  return bits;
}

/** How near each of many `bitsOf`, end to end, is to a whole vector. It tells more than comparing bits with bits. */
export function bitScores(query: Vector, centre: Vector, bits: Uint8Array): Float64Array {
  const size = Math.ceil(query.length / 8);
  // What each value of each byte adds: the same value without its lowest bit, plus that bit's dimension.
  const table = new Int32Array(size * 256);
  for (let place = 0; place < size; place++) {
    for (let byte = 1; byte < 256; byte++) {
      const at = place * 8 + 31 - Math.clz32(byte & -byte);
      const without = table[place * 256 + (byte & (byte - 1))] as number;
      table[place * 256 + byte] = without + (query[at] ?? 0) - (centre[at] ?? 0);
    }
  }
  return new Float64Array(bits.length / size).map((_, row) => {
    let sum = 0;
    for (let place = 0; place < size; place++)
      sum += table[place * 256 + (bits[row * size + place] as number)] as number;
    return sum;
  });
}

export const toBlob = (vector: Vector) => Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength);

export const fromBlob = (blob: Buffer): Vector =>
  new Int16Array(blob.buffer, blob.byteOffset, blob.length / 2);
