import type { Volume, Voxels } from "../../../core/image/volume.ts";
import { Refusal } from "../../../core/refusal.ts";
import type { DicomSource } from "../catalogue.ts";
import { explain } from "../files/explain.ts";
import { shortName } from "../files/input-file.ts";
import { groupBy } from "../group-by.ts";
import { openFrames } from "./frames.ts";
import { frameBytes, type StoredSlice } from "./image.ts";
import { cutTile, invert, storedValues, writeRescaled } from "./pixel-values.ts";

/** Enough to keep the threads that inflate and decode busy. */
const FILES_AT_ONCE = 8;

export async function loadStack({ grid, slices }: DicomSource): Promise<Volume> {
  const [columns, rows] = grid.size;
  const data = new (chooseType(slices))(columns * rows * slices.length);
  const files = groupBy(slices.entries(), ([, slice]) => slice.pixels.file.path);

  const loadFile = async (members: [number, StoredSlice][]): Promise<void> => {
    const { pixels } = members[0][1];
    let current = members[0][0];
    try {
      const readFrame = await openFrames(pixels);
      for (const sharing of groupBy(members, ([, slice]) => slice.frame)) {
        const [[first, { frame, tile }]] = sharing;
        current = first;
        const targetOf = (index: number): Voxels => data.subarray(index * columns * rows, (index + 1) * columns * rows);
        // Where nothing needs converting, the file is read straight into the volume.
        const inPlace = !tile && !(data instanceof Float32Array);
        const length = frameBytes(pixels);
        const bytes = inPlace ? new Uint8Array(data.buffer, first * length, length) : new Uint8Array(length);
        await readFrame(frame, bytes);
        const values = storedValues(bytes, pixels);
        if (inPlace) continue;
        for (const [index, slice] of sharing) {
          writeRescaled(
            slice.tile ? cutTile(values, pixels.columns, slice.tile, columns, rows) : values,
            slice,
            targetOf(index),
          );
        }
      }
    } catch (error) {
      files.length = 0;
      throw new Refusal(`The fault is in slice ${current + 1} (${shortName(pixels.file.path)}). ${explain(error)}`);
    }
  };
  const queue = files.values();
  const work = async (): Promise<void> => {
    for (const members of queue) await loadFile(members);
  };
  await Promise.all(Array.from({ length: FILES_AT_ONCE }, work));
  if (slices[0].pixels.inverted) invert(data);
  return { grid, data };
}

/** The stored type where all slices share it and need no rescaling. */
function chooseType(slices: readonly StoredSlice[]): new (length: number) => Voxels {
  const { bytesPerPixel, signed, inverted } = slices[0].pixels;
  const isPlain = ({ pixels, slope, intercept }: StoredSlice): boolean =>
    slope === 1 && intercept === 0 && pixels.bytesPerPixel === bytesPerPixel && pixels.signed === signed;
  if (!slices.every(isPlain) || (inverted && signed)) return Float32Array;
  if (bytesPerPixel === 2) return signed ? Int16Array : Uint16Array;
  return bytesPerPixel === 1 && !signed ? Uint8Array : Float32Array;
}
