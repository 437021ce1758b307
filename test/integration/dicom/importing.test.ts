import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { uprightGrid, type Grid } from "../../../src/core/geometry/grid.ts";
import { resampleNearest } from "../../../src/core/image/resample-nearest.ts";
import { LABEL } from "../../../src/core/labels.ts";
import { segOf } from "../../../src/main/export/dicom/index.ts";
import { readDicomSegments } from "../../../src/main/import/dicom/index.ts";
import type { Target } from "../../../src/main/import/dicom/match-case.ts";
import { parseHeader } from "../../../src/main/intake/dicom/parse.ts";
import { uneditedCase } from "../../../src/main/store/whole-case.ts";
import {
  CASE_GRID,
  dice,
  dicomCase,
  drawn,
  errorsIn,
  gridOfVolume,
  indicesOf,
  madeSeries,
  outside,
  python,
  rasterised,
  readSeries,
  ringAndSpeck,
  saved,
  seriesGrid,
} from "../../support/dicom-case.ts";
import { caseOf } from "../../support/saved-case.ts";
import { scratchFolders } from "../../support/scratch.ts";
import { describeWithData, sharedData } from "../../support/shared-data.ts";

const scratch = scratchFolders();

test("every kind of SEG from highdicom, and as dcmtk recodes it, gives the same voxels and meanings", async () => {
  const [folder, grid] = [scratch(), seriesGrid({ size: [83, 69, 27], tiltDegrees: 11 })];
  const source = await madeSeries(scratch(), grid);
  const labels = drawn(ringAndSpeck, grid);
  const numbers = saved(folder, "numbers", { bytes: labels.data.map((label) => [0, 2, 3, 0, 1][label]) });
  const files: Record<string, string> = python("checkers/write_segs.py", numbers, ...source.paths);
  const recode = (kind: string, program: string, option: string) => {
    files[kind + option] = join(folder, `${kind}${option}.dcm`);
    outside(program, option, files[kind], files[kind + option]);
  };
  recode("binary", "dcmconv", "+td");
  recode("labelmap", "dcmconv", "+td");
  recode("binary", "dcmconv", "+tb");
  recode("labelmap-16-bit", "dcmconv", "+tb");

  const { data } = resampleNearest(labels, CASE_GRID, Uint8Array);
  const whole = dicomCase(source);
  for (const [kind, path] of Object.entries(files)) {
    const { segments } = await readDicomSegments(path, whole);
    expect([kind, ...segments.map(({ meaning }) => meaning)]).toEqual([kind, "enhancing", "necrosis", "oedema"]);
    for (const { meaning, indices, outsideMl } of segments) {
      expect(dice(indices, indicesOf(data, LABEL[meaning as keyof typeof LABEL])), kind).toBeGreaterThan(0.99);
      expect(outsideMl).toBe(0);
    }
  }
});

/** A case of the file's own patient and frame of reference, on any grid. */
function targetFor(path: string, grid: Grid, frameUid?: string): Target {
  const { attributes: file } = parseHeader(readFileSync(path))!;
  const attributes = {
    PatientID: file.text("PatientID"),
    FrameOfReferenceUID: frameUid ?? file.code("FrameOfReferenceUID"),
  };
  const brain = { grid, data: new Uint8Array() };
  return {
    origins: { t1c: { attributes, slices: [] } },
    images: {},
    alignment: { reference: "t1c", asGiven: false, toReference: {}, brain, findings: [] },
  };
}

describeWithData("DICOM from other programs", () => {
  test("SEGs give the voxels that highdicom reads", async () => {
    const paths = [
      "remind/Tumor_segmentation.dcm",
      ...["segmentations/liver", "segmentations/partial_overlaps", "sr-example/seg"].map(
        (name) => `derived/dcmqi/${name}.dcm`,
      ),
      ...["binary", "binary_fractional", "binary_overlap", "binary_single_frame", "true_fractional"].map(
        (name) => `derived/highdicom/seg_image_ct_${name}.dcm`,
      ),
    ].map((path) => sharedData(path));
    for (const [n, theirs] of python("checkers/read_masks.py", ...paths).entries()) {
      const { segments } = await readDicomSegments(paths[n], targetFor(paths[n], gridOfVolume(theirs)));
      const ours = segments.map(({ name, indices }) => ({ name, indices: [...indices] }));
      expect(JSON.stringify(ours) === JSON.stringify(theirs.segments), paths[n]).toBe(true);
      expect(segments.filter(({ outsideMl }) => outsideMl > 0)).toEqual([]);
    }
  });

  test("a planning system's RTSTRUCT gives the voxels that plastimatch fills", async () => {
    const path = sharedData("derived/dicompyler/rtss.dcm");
    const frameUid = /\[(.*)\]/.exec(outside("dcmdump", "+P", "FrameOfReferenceUID", path).stdout)![1];
    const origin = [-60.3, -380.2, -122.44] as const;
    const grid: Grid = {
      size: [220, 220, 98],
      voxelToPatient: {
        origin,
        axes: [
          [1, 0, 0],
          [0, 1, 0],
          [0, 0, 3],
        ],
      },
    };
    const filled = await rasterised(scratch(), path, grid, "--xor-contours");
    const { segments } = await readDicomSegments(path, targetFor(path, grid, frameUid));
    const shown = segments.filter(({ indices }) => indices.length > 0);
    expect(shown.length).toBeGreaterThan(6);
    for (const { name, indices } of shown) {
      expect(dice(indices, filled[name]), name).toBeGreaterThan(0.98);
    }
    expect(segments.find(({ name }) => name === "BODY")!.outsideMl).toBeGreaterThan(1000);
  });

  test("ReMIND's SEG comes onto a 1 mm grid of its series, and goes out again as valid DICOM", async () => {
    const folder = sharedData("remind/3DAXT1postcontrast_MRI");
    const made = dicomCase(await readSeries(folder));
    const grid = uprightGrid([60, 60, 60], [-972, -840, 430], 1);
    const whole = { ...made, alignment: { ...made.alignment, brain: { grid, data: new Uint8Array() } } };
    const { segments } = await readDicomSegments(sharedData("remind/Tumor_segmentation.dcm"), whole);
    expect(segments).toMatchObject([{ name: "Glioma", meaning: undefined, outsideMl: 0 }]);
    // Its 799 voxels are 0.76 mL.
    expect(segments[0].indices.length / 1000).toBeCloseTo(0.76, 1);

    const labels = drawn(() => 0, grid);
    for (const index of segments[0].indices) labels.data[index] = LABEL.enhancing;
    const brain = drawn(() => 1, grid);
    const corrected = uneditedCase({ ...caseOf({ images: made.images, brain, labels }), origins: made.origins });
    const path = saved(scratch(), "seg.dcm", segOf(corrected));
    expect(errorsIn(path)).toEqual([]);
    expect(dice((await readDicomSegments(path, whole)).segments[0].indices, segments[0].indices)).toBeGreaterThan(0.95);
  });
});
