import { join } from "node:path";
import { expect, test } from "vitest";
import { writeSeries } from "../../../src/main/demo/write-series.ts";
import { readOrigin } from "../../../src/main/intake/index.ts";
import { framesOf, positionOf, scanOnly, smallVolume, writeEnhanced } from "../../support/intake.ts";
import { saveNifti } from "../../support/nifti-bytes.ts";
import { scratchFolders } from "../../support/scratch.ts";

const scratch = scratchFolders();
const volume = smallVolume({ size: [12, 10, 4] });
const originOf = async (path: string) => readOrigin((await scanOnly(path)).source);

test("a classic series gives its attributes, and its instances in the volume's order", async () => {
  const folder = scratch();
  const attributes = { PatientName: "Müller^Jörg", FrameOfReferenceUID: "2.25.7", StudyID: "1" };
  const perSlice = (z: number) => ({ SOPInstanceUID: `2.25.${z}`, ImagePositionPatient: positionOf(volume.grid, -z) });
  await writeSeries(folder, volume, { attributes, perSlice });
  const origin = await originOf(folder);
  expect(origin?.attributes).toMatchObject(attributes);
  expect(origin?.slices).toEqual(
    [3, 2, 1, 0].map((z) => ({ sopClassUid: "1.2.840.10008.5.1.4.1.1.4", sopInstanceUid: `2.25.${z}` })),
  );
});

test("an Enhanced file gives frame numbers, and NIfTI nothing", async () => {
  const origin = await originOf(await writeEnhanced(scratch(), framesOf(volume).reverse()));
  expect(origin?.slices.map(({ frame }) => frame)).toEqual([4, 3, 2, 1]);
  expect(await originOf(saveNifti(join(scratch(), "t1.nii")))).toBeUndefined();
});
