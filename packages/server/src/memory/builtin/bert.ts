import { OnnxGraph } from './onnx-graph.ts';
import type { Weights } from './weights.ts';

const HEADS = 12;
const EPSILON = 1e-12;
const ZERO_POINT = 128;

/** A linear layer's weights, transposed, as bytes with one scale for each output. */
function quantize(matrix: Float32Array, outputs: number) {
  const inputs = matrix.length / outputs;
  const bytes = new Uint8Array(matrix.length);
  const scales = new Float32Array(outputs);
  for (let output = 0; output < outputs; output++) {
    const row = matrix.subarray(output * inputs, (output + 1) * inputs);
    const scale = row.reduce((most, value) => Math.max(most, Math.abs(value)), EPSILON) / 127;
    scales[output] = scale;
    row.forEach((value, input) => {
      bytes[input * outputs + output] = Math.round(value / scale) + ZERO_POINT;
    });
  }
  return { bytes, scales, shape: [inputs, outputs] };
}

/**
 * A BERT encoder as an 8-bit ONNX model, made from its publisher's own weights. It takes the rows of the
 * tokens and of their positions, so the vocabulary, which is most of a multilingual model, is never loaded.
 */
export function bertModel(weights: Weights): Uint8Array {
  const graph = new OnnxGraph();

  function linear(input: string, name: string): string {
    const bias = weights.whole(`${name}.bias`);
    const { bytes, scales, shape } = quantize(weights.whole(`${name}.weight`), bias.length);
    const zeroPoints = new Uint8Array(bias.length).fill(ZERO_POINT);
    const rest = [scales, zeroPoints, bias].map((values) => graph.constant(values));
    return graph.apply('DynamicQuantizeMatMul', [input, graph.constant(bytes, shape), ...rest]);
  }

  function addAndNormalize(inputs: string[], name: string, extra: Float32Array[] = []): string {
    const own = ['weight', 'bias'].map((part) => weights.whole(`${name}.LayerNorm.${part}`));
    const constants = [...own, ...extra].map((values) => graph.constant(values));
    return graph.apply('SkipLayerNormalization', [...inputs, ...constants], { epsilon: EPSILON });
  }

  let state = addAndNormalize([graph.input('tokens'), graph.input('positions')], 'embeddings', [
    weights.row('embeddings.token_type_embeddings.weight', 0),
  ]);
  for (let index = 0; weights.has(`encoder.layer.${index}.output.dense.bias`); index++) {
    const layer = `encoder.layer.${index}`;
    const projections = ['query', 'key', 'value'].map((part) =>
      linear(state, `${layer}.attention.self.${part}`),
    );
    const attention = graph.apply('MultiHeadAttention', projections, { num_heads: HEADS });
    const attended = linear(attention, `${layer}.attention.output.dense`);
    state = addAndNormalize([attended, state], `${layer}.attention.output`);
    const widened = graph.apply('Gelu', [linear(state, `${layer}.intermediate.dense`)]);
    state = addAndNormalize([linear(widened, `${layer}.output.dense`), state], `${layer}.output`);
  }
  return graph.toModel(state);
}
