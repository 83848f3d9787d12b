import { openSync, readSync } from 'node:fs';

interface Entry {
  dtype: 'BF16' | 'F32';
  shape: number[];
  data_offsets: [number, number];
}

/** The tensors of a safetensors file. They stay on the disk, and are read as they are asked for. */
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
    return this.#part(this.#entry(name), 0, 1);
  }

  row(name: string, index: number): Float32Array {
    const entry = this.#entry(name);
    return this.#part(entry, index, entry.shape[0] ?? 1);
  }

  #entry(name: string): Entry {
    const entry = this.#entries[name];
    if (!entry) throw new Error(`The model has no tensor ${name}`);
    return entry;
  }

  #part({ dtype, data_offsets: [start, end] }: Entry, index: number, parts: number): Float32Array {
    const bytes = (end - start) / parts;
    const { buffer } = this.#read(this.#dataStart + start + index * bytes, bytes);
    if (dtype === 'F32') return new Float32Array(buffer);
    // A bfloat16 is the upper half of a float32.
    return new Float32Array(new Uint32Array(new Uint16Array(buffer)).map((half) => half << 16).buffer);
  }

  #read(position: number, length: number): Buffer {
    const bytes = Buffer.alloc(length);
    readSync(this.#file, bytes, { position });
    return bytes;
  }
}
