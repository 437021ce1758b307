import { crc32 } from "node:zlib";
import { expect, test } from "vitest";
import { programPath } from "../../../src/main/paths.ts";
import { openCaseFiles } from "../../../src/main/store/case-files.ts";
import { listCases } from "../../../src/main/store/library.ts";
import { readAlignment, readImage, readOrigins } from "../../../src/main/store/read-case.ts";
import { readSavedCase } from "../../support/saved-case.ts";

// Users have cases like this one. If a test here fails, mend the reader: the fixture must never be written again.
const folder = programPath("test/fixtures/format-1.case");

test("a case of format 1 is listed", async () => {
  const { cases, unreadable } = await listCases(programPath("test/fixtures"));
  expect(unreadable).toEqual([]);
  expect(cases.filter(({ id }) => id === "format-1.case")).toMatchObject([
    {
      study: { patient: { name: "Phantom, Saved", id: "SAVED-1" }, date: "2026-03-04" },
      summary: { isChecked: true, edits: 4, unreviewedLesions: 0, volumesMl: { whole: 0.382, enhancing: 0.075 } },
    },
  ]);
});

test("a case of format 1 has its images, alignment and DICOM references", async () => {
  const files = await openCaseFiles(folder);
  const images = await Promise.all((["t1", "t1c", "t2", "flair"] as const).map((role) => readImage(files, role)));
  expect(images.map(({ data }) => data[100])).toEqual([-17, 40007, Math.fround(9 / 7), 100]);
  expect(images[1].grid).toMatchObject({ size: [18, 22, 14], voxelToPatient: { origin: [-7.3, -12.1, 3.7] } });
  const { brain, reference, toReference } = await readAlignment(files);
  expect([crc32(brain.data), reference]).toEqual([732375597, "t1c"]);
  expect(toReference.t1!.axes[1][2]).toBeCloseTo(Math.sin((7 * Math.PI) / 180), 12);
  const { t1c } = await readOrigins(files);
  expect(t1c!.attributes.PatientName).toBe("Phantom^Saved=ファントム");
  expect(t1c!.slices[13]).toMatchObject({ sopInstanceUid: "2.25.8", frame: 14 });
});

test("a case of format 1 has the model's result and the reader's edits", async () => {
  const { segmentation, labels, lesions, steps, damage } = await readSavedCase(folder);
  expect([crc32(segmentation.labels.data), crc32(segmentation.disagreement.data)]).toEqual([544300942, 3479708502]);
  expect(segmentation.probabilities.map((regions) => regions.map((data) => crc32(data)))).toEqual([
    [335962347, 1688086221, 2064561387],
    [457055892, 2844892400, 3053522646],
  ]);
  expect(segmentation.lesions).toMatchObject([{ volumesMl: { whole: 0.389 }, review: ["Small enhancing nodule"] }]);
  expect(steps.map(({ kind }) => kind)).toEqual(["edit", "edit", "undo", "redo", "edit", "edit"]);
  expect([crc32(labels.data), damage]).toEqual([4060416537, undefined]);
  expect(lesions).toEqual([
    { id: 1, seed: [5, 13, 8], status: "accepted" },
    { id: 2, seed: [5, 2, 0], status: "accepted" },
  ]);
});
