import { imageDimensionsFromData } from 'image-dimensions';
import { describeSize, FILE_LIMITS } from '../limits.ts';

/** Why a model cannot be shown an image. A provider would reject that request, and every later one. */
export function imageProblem(bytes: Buffer): string | undefined {
  const { imageBytes, imagePixelsASide } = FILE_LIMITS;
  if (bytes.length > imageBytes)
    return `has ${describeSize(bytes.length)}, and the limit is ${describeSize(imageBytes)}`;
  const { width = 0, height = 0 } = imageDimensionsFromData(bytes) ?? {};
  if (width === 0 || height === 0) return 'is damaged';
  if (Math.max(width, height) <= imagePixelsASide) return undefined;
  return `has ${width} by ${height} pixels, and the limit is ${imagePixelsASide} a side`;
}
