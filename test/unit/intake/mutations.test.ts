import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Transcoder, NativeCodecs, constants } from "dcmjs-codecs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { voxelCount, voxelVolumeMl } from "../../../src/core/geometry/grid.ts";
import { Refusal } from "../../../src/core/refusal.ts";
import { writeSeries } from "../../../src/main/demo/write-series.ts";
import { loadSeries, makeThumbnail, scanInput } from "../../../src/main/intake/index.ts";
import { framesOf, rewrite, smallVolume, writeEnhanced, zipFolder } from "../../support/intake.ts";
import { saveNifti } from "../../support/nifti-bytes.ts";
import { scratchFolders } from "../../support/scratch.ts";

const scratch = scratchFolders();
const volume = smallVolume({ size: [12, 10, 4] });
const RUNS = Number(process.env.MUTATIONS ?? 150);

const compressed = (syntax: string) => async (folder: string) => {
  await NativeCodecs.initializeAsync();
  const path = await writeEnhanced(folder, framesOf(smallVolume({ size: [40, 36, 4] })));
  rewrite(path, (bytes) => {
    const transcoder = new Transcoder(new Uint8Array(bytes).buffer);
    transcoder.transcode(syntax);
    return new Uint8Array(transcoder.getDicomPart10());
  });
  return path;
};
const { RleLossless, JpegLosslessProcess14V1, JpegLsLossless, Jpeg2000Lossless, HtJpeg2000Lossless } =
  constants.TransferSyntax;

const FIXTURES: Record<string, (folder: string) => string | Promise<string>> = {
  "classic DICOM": async (folder) => (await writeSeries(folder, volume))[1],
  "Enhanced DICOM": (folder) => writeEnhanced(folder, framesOf(volume)),
  RLE: compressed(RleLossless),
  JPEG: compressed(JpegLosslessProcess14V1),
  "JPEG-LS": compressed(JpegLsLossless),
  "JPEG 2000": compressed(Jpeg2000Lossless),
  HTJ2K: compressed(HtJpeg2000Lossless),
  "zipped DICOM": async (folder) =>
    zipFolder(join((await writeSeries(scratch(), volume))[0], ".."), join(folder, "a.zip")),
  "NIfTI-1": (folder) => saveNifti(join(folder, "t1.nii"), { codes: [1, 1] }),
  "NIfTI-2": (folder) => saveNifti(join(folder, "t1.nii"), { version: 2, kind: "Float32" }),
  "gzipped NIfTI": (folder) => saveNifti(join(folder, "t1.nii.gz")),
};

/** A refusal is a sentence of ours, not a programming error passed on. */
function expectClear(error: unknown) {
  expect(error).toBeInstanceOf(Refusal);
  expect((error as Refusal).message).not.toMatch(/undefined|NaN|\[object|is not a function|Cannot read prop/);
}

test.each(Object.keys(FIXTURES))("damaged %s gives a result or a clear error", async (name) => {
  const folder = scratch();
  const path = await FIXTURES[name](folder);
  const sound = readFileSync(path);
  const place = fc.noBias(fc.nat(sound.length - 1));
  const edits = fc.array(fc.tuple(place, fc.oneof(fc.nat(255), fc.constantFrom(0, 0x7f, 0xff, 0x2d, 0x39, 0x65))), {
    maxLength: 6,
  });
  const property = fc.asyncProperty(edits, place, fc.nat(4), async (changes, end, cutWhenZero) => {
    const bytes = Buffer.from(sound);
    for (const [at, value] of changes) bytes[at] = value;
    writeFileSync(path, bytes.subarray(0, cutWhenZero === 0 ? end : undefined));
    const catalogue = await scanInput([folder]).catch(expectClear);
    for (const source of Object.values(catalogue?.sources ?? {})) {
      await makeThumbnail(source).catch(expectClear);
      const loaded = await loadSeries(source).catch(expectClear);
      if (!loaded) continue;
      expect(loaded.data).toHaveLength(voxelCount(loaded.grid));
      expect(loaded.data.every(Number.isFinite)).toBe(true);
      expect(voxelVolumeMl(loaded.grid)).toBeGreaterThan(0);
    }
  });
  await fc.assert(property, { numRuns: RUNS });
});
