// Times the four DICOM objects and their import, and the SEG beside highdicom's writer: npx node test/bench/dicom.ts
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gridCentre, uprightGrid } from "../../src/core/geometry/grid.ts";
import { add, scale, subtract } from "../../src/core/geometry/vector.ts";
import { resampleNearest } from "../../src/core/image/resample-nearest.ts";
import { measureWholeCase } from "../../src/core/measure/index.ts";
import { makePhantom } from "../../src/main/demo/phantom.ts";
import { PROTOCOLS, stackGrid, type Stack } from "../../src/main/demo/protocols.ts";
import { encapsulatedPdfOf, rtstructOf, segOf, srOf } from "../../src/main/export/dicom/index.ts";
import { readDicomSegments } from "../../src/main/import/dicom/index.ts";
import { programPath } from "../../src/main/paths.ts";
import { uneditedCase } from "../../src/main/store/whole-case.ts";
import { madeSeries, python, readSeries, saved } from "../support/dicom-case.ts";
import { caseOf } from "../support/saved-case.ts";
import { timedRuns } from "./timing.ts";

const RUNS = 5;
const root = mkdtempSync(join(tmpdir(), "gliometer-bench-"));
const phantom = makePhantom();

const cpuMs = async (work: () => unknown) => Math.round((await timedRuns(RUNS, work)).medianCpuMs);

/** The phantom's tumour, in the middle of a series. */
async function timeOn(folder: string) {
  const { image, origin } = await readSeries(folder);
  const { size } = phantom.labels.grid;
  const grid = uprightGrid(size, add(subtract(gridCentre(image.grid), scale(size, 0.5)), [0.3, 0.3, 0.3]), 1);
  const [brain, labels] = [phantom.brain, phantom.labels].map(({ data }) => ({ grid, data }));
  const whole = uneditedCase({
    ...caseOf({ images: { t1c: image, flair: image }, brain, labels }),
    origins: { t1c: origin },
  });
  const measures = measureWholeCase(whole);
  const files = [saved(root, "seg.dcm", segOf(whole)), saved(root, "rtstruct.dcm", rtstructOf(whole))];
  const numbers = resampleNearest(labels, image.grid, Uint8Array).data.map((label) => [0, 2, 3, 0, 1][label]);
  const sources = readdirSync(folder).map((name) => join(folder, name));
  // A copy of the case is resampled afresh. highdicom is handed labels that lie on the slices already.
  return {
    slices: image.grid.size.join(" x "),
    "all four": await cpuMs(() => {
      const fresh = { ...whole };
      const seg = segOf(fresh, measures);
      return [rtstructOf(fresh), srOf(fresh, measures, { seg }), encapsulatedPdfOf(fresh, new Uint8Array(4e5))];
    }),
    "SEG, resampling too": await cpuMs(() => segOf({ ...whole }, measures)),
    "SEG alone": await cpuMs(() => segOf(whole)),
    highdicom: Math.round(
      1000 *
        python("checkers/write_segs.py", "--time", `${RUNS}`, saved(root, "numbers", { bytes: numbers }), ...sources),
    ),
    "read SEG": await cpuMs(() => readDicomSegments(files[0], whole)),
    "read RTSTRUCT": await cpuMs(() => readDicomSegments(files[1], whole)),
  };
}

const STACKS: Record<string, Partial<Stack>> = {
  thick: { size: [256, 256, 28], spacingMm: [0.9, 0.9, 5.5], tiltDegrees: 12 },
  demo: {},
  fine: { size: [512, 512, 240], spacingMm: [0.47, 0.47, 0.7], tiltDegrees: 7 },
};

try {
  const results: Record<string, object> = {};
  for (const [name, stack] of Object.entries(STACKS)) {
    await madeSeries(join(root, name), stackGrid({ ...PROTOCOLS.t1c, ...stack }));
    results[name] = await timeOn(join(root, name));
  }
  const remind = programPath("../shared/data/remind/3DAXT1postcontrast_MRI");
  if (existsSync(remind)) results.ReMIND = await timeOn(remind);
  console.log(`CPU time in ms, median of ${RUNS}`);
  console.table(results);
} finally {
  rmSync(root, { recursive: true, force: true });
}
