import sniffEncoding from 'html-encoding-sniffer';

/** By the byte-order mark, the header's charset or the document's own declaration, as a browser does. */
export function decode(bytes: Uint8Array, charset?: string, { fatal = false } = {}): string {
  const encoding = sniffEncoding(bytes, { transportLayerEncodingLabel: charset, defaultEncoding: 'UTF-8' });
  return new TextDecoder(encoding, { fatal }).decode(bytes);
}
