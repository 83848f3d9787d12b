import { createHash } from 'node:crypto';
import { createServer } from 'node:http';
import { listen } from './ports.ts';

const WIDTH = 64;
const ALIGNMENT = 32;
const TEMPLATE =
  '{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}';

const bytesOf = (array: { buffer: ArrayBufferLike }) => Buffer.from(array.buffer);
const u32 = (value: number) => bytesOf(Uint32Array.of(value));
const u64 = (value: number) => bytesOf(BigUint64Array.of(BigInt(value)));
const text = (value: string) => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);
const aligned = (bytes: Buffer) => Buffer.concat([bytes], Math.ceil(bytes.length / ALIGNMENT) * ALIGNMENT);

// A value of GGUF begins with the number of its type.
const count = (value: number) => [u32(4), u32(value)];
const string = (value: string) => [u32(8), text(value)];
const list = (type: number, items: Buffer[]) => [u32(9), u32(type), u64(items.length), ...items];

/** A real Llama in GGUF, of 250 kB, whose weights make it answer everything with `word`. Each byte is a token. */
export function tinyModel(word: string, contextTokens = 16_384): Buffer {
  const special = ['<unk>', '<s>', '<|im_end|>', '<|im_start|>'];
  const bytes = Array.from(
    { length: 256 },
    (_, byte) => `<0x${byte.toString(16).toUpperCase().padStart(2, '0')}>`,
  );
  const tokens = [...special, ...bytes, '▁', word];
  const kinds = [2, 3, 3, 3, ...bytes.map(() => 6), 1, 1];
  const [end, said] = [2, tokens.length - 1];

  // With its one layer all zeros, the next token depends on the last alone.
  const embedding = new Float32Array(tokens.length * WIDTH);
  for (const token of tokens.keys()) embedding[token * WIDTH + (token === said ? 1 : 0)] = 1;
  const output = new Float32Array(tokens.length * WIDTH);
  output[said * WIDTH] = 10;
  output[end * WIDTH + 1] = 10;
  type Tensor = [name: string, shape: number[], values: Float32Array];
  const tensors: Tensor[] = [
    ['token_embd', [WIDTH, tokens.length], embedding],
    ['output', [WIDTH, tokens.length], output],
    ...['output_norm', 'blk.0.attn_norm', 'blk.0.ffn_norm'].map(
      (name): Tensor => [name, [WIDTH], new Float32Array(WIDTH).fill(1)],
    ),
    ...['attn_q', 'attn_k', 'attn_v', 'attn_output', 'ffn_gate', 'ffn_up', 'ffn_down'].map(
      (name): Tensor => [`blk.0.${name}`, [WIDTH, WIDTH], new Float32Array(WIDTH * WIDTH)],
    ),
  ];
  const metadata = Object.entries({
    'general.architecture': string('llama'),
    'llama.context_length': count(contextTokens),
    'llama.embedding_length': count(WIDTH),
    'llama.feed_forward_length': count(WIDTH),
    'llama.block_count': count(1),
    'llama.attention.head_count': count(1),
    'llama.attention.layer_norm_rms_epsilon': [u32(6), bytesOf(Float32Array.of(1e-5))],
    'tokenizer.ggml.model': string('llama'),
    'tokenizer.ggml.tokens': list(8, tokens.map(text)),
    'tokenizer.ggml.token_type': list(5, kinds.map(u32)),
    'tokenizer.chat_template': string(TEMPLATE),
  });
  let offset = 0;
  const index = tensors.flatMap(([name, shape, values]) => {
    const entry = [text(`${name}.weight`), u32(shape.length), ...shape.map(u64), u32(0), u64(offset)];
    offset += values.byteLength;
    return entry;
  });
  const head = [Buffer.from('GGUF'), u32(3), u64(tensors.length), u64(metadata.length)];
  const pairs = metadata.flatMap(([key, value]) => [text(key), ...value]);
  return Buffer.concat([
    aligned(Buffer.concat([...head, ...pairs, ...index])),
    ...tensors.map(([, , values]) => bytesOf(values)),
  ]);
}

/** Serves `file` as Hugging Face does. `env` makes it the one model on offer that fits the machine. */
export async function startHub(file: Buffer) {
  const hub = {
    /** Where each request asked to begin. */
    starts: [] as number[],
    /** What goes wrong with the next request. `stall` and `drop` come halfway. */
    fault: undefined as 'stall' | 'drop' | 'corrupt' | undefined,
  };
  const server = createServer((request, response) => {
    if (request.url !== '/otter/tiny/resolve/r1/tiny.gguf') return void response.writeHead(404).end();
    const start = Number(/\d+/.exec(request.headers.range ?? '')?.[0] ?? 0);
    const { fault } = hub;
    hub.fault = undefined;
    hub.starts.push(start);
    const rest = file.subarray(start);
    response.writeHead(start ? 206 : 200, { 'content-length': rest.length });
    if (!fault || fault === 'corrupt') return void response.end(fault ? Buffer.alloc(rest.length) : rest);
    response.write(rest.subarray(0, rest.length / 2));
    if (fault === 'drop') setTimeout(() => response.destroy(), 200);
  });
  const port = await listen(server);
  const sha256 = createHash('sha256').update(file).digest('hex');
  const tiny = {
    ...{ id: 'tiny', label: 'Tiny', memoryBytes: 1e9, ollamaTag: 'tiny:1M' },
    ...{ repository: 'otter/tiny', revision: 'r1', file: { name: 'tiny.gguf', bytes: file.length, sha256 } },
  };
  const vast = {
    ...tiny,
    id: 'vast',
    label: 'Vast',
    ollamaTag: 'vast:1',
    memoryBytes: 1e15,
    file: { ...tiny.file, bytes: 1e15 },
  };
  return Object.assign(hub, {
    env: {
      HF_ENDPOINT: `http://127.0.0.1:${port}`,
      OTTERBOT_TEST_MODELS: JSON.stringify([tiny, vast]),
    },
    [Symbol.dispose]() {
      server.close().closeAllConnections();
    },
  });
}
