import { PbfWriter } from 'pbf';

/** A protobuf message, as pairs of a field number in onnx.proto and a value. A number is an integer. */
type Fields = [field: number, value: string | number | Uint8Array | { float: number } | Fields][];

const FLOAT = 1;
const UINT8 = 2;
const INT_ATTRIBUTE = 2;
const IR_VERSION = 8;
const RUNTIME_OPERATORS = 'com.microsoft';

function write(fields: Fields, out: PbfWriter): void {
  for (const [field, value] of fields) {
    if (typeof value === 'string') out.writeStringField(field, value);
    else if (typeof value === 'number') out.writeVarintField(field, value);
    else if (value instanceof Uint8Array) out.writeBytesField(field, value);
    else if (Array.isArray(value)) out.writeMessage(field, write, value);
    else out.writeFloatField(field, value.float);
  }
}

const message = (fields: Record<number, Fields[number][1]>): Fields =>
  Object.entries(fields).map(([field, value]) => [Number(field), value]);

const floatTensor = (name: string) => message({ 1: name, 2: message({ 1: message({ 1: FLOAT }) }) });

/** Builds an ONNX model out of ONNX Runtime's own fused operators. Each method gives the name of its value. */
export class OnnxGraph {
  readonly #graph: Fields = [[2, 'graph']];

  input(name: string): string {
    this.#graph.push([11, floatTensor(name)]);
    return name;
  }

  constant(values: Float32Array | Uint8Array, shape = [values.length]): string {
    const name = `v${this.#graph.length}`;
    const type = values instanceof Uint8Array ? UINT8 : FLOAT;
    const tensor = message({ 2: type, 8: name, 9: new Uint8Array(values.buffer) });
    this.#graph.push([5, [...shape.map((size): Fields[number] => [1, size]), ...tensor]]);
    return name;
  }

  apply(operator: string, inputs: string[], attributes: Record<string, number> = {}): string {
    const output = `v${this.#graph.length}`;
    const node = message({ 2: output, 4: operator, 7: RUNTIME_OPERATORS });
    for (const input of inputs) node.push([1, input]);
    for (const [name, value] of Object.entries(attributes)) {
      const typed = Number.isInteger(value)
        ? message({ 3: value, 20: INT_ATTRIBUTE })
        : message({ 2: { float: value }, 20: FLOAT });
      node.push([5, [[1, name], ...typed]]);
    }
    this.#graph.push([1, node]);
    return output;
  }

  toModel(output: string): Uint8Array {
    const out = new PbfWriter();
    const model = message({ 1: IR_VERSION, 7: [...this.#graph, [12, floatTensor(output)]] });
    model.push([8, message({ 1: '', 2: 17 })], [8, message({ 1: RUNTIME_OPERATORS, 2: 1 })]);
    write(model, out);
    return out.finish();
  }
}
