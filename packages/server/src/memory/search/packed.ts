/**
 * Columns that give many rows' keys and blobs as one row, since making a Buffer for each costs as much as reading
 * it. The blobs must have one size.
 */
export const packed = (key: string, blob: string) =>
  `json_group_array(${key}), cast(group_concat(${blob}, '') as blob)`;

/** From the raw row of `packed`. */
export function unpack(row: unknown): { seqs: number[]; bytes: Buffer } {
  const [json, bytes] = row as [string, Buffer | null];
  return { seqs: JSON.parse(json), bytes: bytes ?? Buffer.alloc(0) };
}
