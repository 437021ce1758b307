import type { Voxels } from "../../../core/image/volume.ts";
import { swapBytes } from "../swap-bytes.ts";
import type { PixelFile, StoredSlice } from "./image.ts";
import { EXPLICIT_BIG, GE_BIG_PIXELS } from "./syntaxes.ts";

type Integers = Uint8Array | Int8Array | Uint16Array | Int16Array | Uint32Array | Int32Array;
type IntegerType = new (buffer: ArrayBufferLike, offset: number, length: number) => Integers;

const UNSIGNED: Record<number, IntegerType> = { 1: Uint8Array, 2: Uint16Array, 4: Uint32Array };
const SIGNED: Record<number, IntegerType> = { 1: Int8Array, 2: Int16Array, 4: Int32Array };

/** Turns a frame's bytes into numbers, in place. Bits outside the stored ones may hold overlays, or anything. */
export function storedValues(bytes: Uint8Array, pixels: PixelFile): Integers {
  const { syntax, bytesPerPixel, bitsStored, highBit, signed } = pixels;
  if (syntax === EXPLICIT_BIG || syntax === GE_BIG_PIXELS) swapBytes(bytes, bytesPerPixel);
  const values = new (signed ? SIGNED : UNSIGNED)[bytesPerPixel](
    bytes.buffer,
    bytes.byteOffset,
    bytes.length / bytesPerPixel,
  );
  if (bitsStored === 8 * bytesPerPixel) return values;
  const [up, back] = [31 - highBit, 32 - bitsStored];
  if (signed) for (let i = 0; i < values.length; i++) values[i] = (values[i] << up) >> back;
  else for (let i = 0; i < values.length; i++) values[i] = (values[i] << up) >>> back;
  return values;
}

export function cutTile(
  mosaic: Integers,
  width: number,
  [left, top]: readonly number[],
  columns: number,
  rows: number,
): Float64Array {
  const tile = new Float64Array(columns * rows);
  for (let y = 0, start = top * width + left; y < rows; y++, start += width) {
    tile.set(mosaic.subarray(start, start + columns), y * columns);
  }
  return tile;
}

export function writeRescaled(values: ArrayLike<number>, { slope, intercept }: StoredSlice, target: Voxels): void {
  for (let i = 0; i < target.length; i++) target[i] = values[i] * slope + intercept;
}

/** For MONOCHROME1. The highest value is the background's, and becomes 0 as in any other MR image. */
export function invert(data: Voxels): void {
  let highest = -Infinity;
  for (let i = 0; i < data.length; i++) highest = Math.max(highest, data[i]);
  for (let i = 0; i < data.length; i++) data[i] = highest - data[i];
}
