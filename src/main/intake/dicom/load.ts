import pMap from "p-map";
import type { Volume, Voxels } from "../../../core/image/volume.ts";
import { Refusal } from "../../../core/refusal.ts";
import type { DicomSource } from "../catalogue.ts";
import { explain } from "../files/explain.ts";
import { shortName } from "../files/input-file.ts";
import { groupBy } from "../group-by.ts";
import { openFrames, type ReadFrame } from "./frames.ts";
import { frameBytes, type StoredSlice } from "./image.ts";
import { cutTile, invert, storedValues, writeRescaled } from "./pixel-values.ts";

/** A slice with its place in the stack. */
type Numbered = readonly [number, StoredSlice];

/** Enough to keep the threads that inflate and decode busy. */
const AT_ONCE = { concurrency: 8 };

export async function loadStack({ grid, slices }: DicomSource): Promise<Volume> {
  const volume = { grid, data: new (chooseType(slices))(grid.size[0] * grid.size[1] * slices.length) };
  const loadFile = async (members: Numbered[]): Promise<void> => {
    const opened = openFrames(members[0][1].pixels);
    const loadFrame = async (sharing: Numbered[]): Promise<void> => {
      const [[index, { pixels }]] = sharing;
      try {
        await copyFrame(await opened, sharing, volume);
      } catch (error) {
        throw new Refusal(`The fault is in slice ${index + 1} (${shortName(pixels.file.path)}). ${explain(error)}`);
      }
    };
    await pMap(
      groupBy(members, ([, { frame }]) => frame),
      loadFrame,
      AT_ONCE,
    );
  };
  // The entries of a zip file may share a name.
  const files = groupBy(slices.entries(), ([, { pixels }]) => `${pixels.file.zip?.offset}:${pixels.file.path}`);
  await pMap(files, loadFile, AT_ONCE);
  if (slices[0].pixels.inverted) invert(volume.data);
  return volume;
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

/** Puts one frame into the volume: one slice, or those of a mosaic. */
async function copyFrame(readFrame: ReadFrame, sharing: readonly Numbered[], { grid, data }: Volume): Promise<void> {
  const [[first, { pixels, frame, tile }]] = sharing;
  const [columns, rows] = grid.size;
  const length = frameBytes(pixels);
  // Where nothing needs converting, the file is read straight into the volume.
  const inPlace = !tile && !(data instanceof Float32Array);
  const bytes = inPlace ? new Uint8Array(data.buffer, first * length, length) : new Uint8Array(length);
  await readFrame(frame, bytes);
  const values = storedValues(bytes, pixels);
  if (inPlace) return;
  for (const [index, slice] of sharing) {
    const target = data.subarray(index * columns * rows, (index + 1) * columns * rows);
    writeRescaled(slice.tile ? cutTile(values, pixels.columns, slice.tile, columns, rows) : values, slice, target);
  }
}
