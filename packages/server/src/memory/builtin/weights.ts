import { openSync, readSync } from 'node:fs';

interface Entry {
  shape: number[];
  data_offsets: [number, number];
}

const VALUE_BYTES = 2;

/** The bfloat16 tensors of a safetensors file. They stay on the disk, and are read as they are asked for. */
export class Weights {
  readonly #file: number;
  readonly #entries: Record<string, Entry>;
  readonly #dataStart: number;

  constructor(path: string) {
    this.#file = openSync(path, 'r');
    const headerBytes = Number(this.#read(0, 8).readBigUInt64LE());
    this.#entries = JSON.parse(this.#read(8, headerBytes).toString());
    this.#dataStart = 8 + headerBytes;
  }

  has(name: string): boolean {
    return name in this.#entries;
  }

  whole(name: string): Float32Array {
    const [start, end] = this.#entry(name).data_offsets;
    return this.#floats(start, end - start);
  }

  row(name: string, index: number): Float32Array {
    const { shape, data_offsets } = this.#entry(name);
    const bytes = (shape[1] ?? 0) * VALUE_BYTES;
    return this.#floats(data_offsets[0] + index * bytes, bytes);
  }

  #entry(name: string): Entry {
    const entry = this.#entries[name];
    if (!entry) throw new Error(`The model has no tensor ${name}`);
    return entry;
  }

  /** A bfloat16 is the upper half of a float32. */
  #floats(offset: number, bytes: number): Float32Array {
    const halves = new Uint16Array(this.#read(this.#dataStart + offset, bytes).buffer);
    return new Float32Array(new Uint32Array(halves).map((half) => half << 16).buffer);
  }

  #read(position: number, length: number): Buffer {
    const bytes = Buffer.alloc(length);
    readSync(this.#file, bytes, { position });
    return bytes;
  }
}
