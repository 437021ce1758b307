import fc from "fast-check";
import { expect, test } from "vitest";
import { mapPoint } from "../../../src/core/geometry/affine.ts";
import { patientToVoxel, uprightGrid, voxelAt } from "../../../src/core/geometry/grid.ts";
import { distance, type Vec3 } from "../../../src/core/geometry/vector.ts";
import { markedIndices } from "../../../src/core/image/volume.ts";
import { LABEL } from "../../../src/core/labels.ts";
import { rtstructOf, segOf } from "../../../src/main/export/dicom/index.ts";
import { ontoSlices } from "../../../src/main/export/dicom/onto-slices.ts";
import { whyNoDicom } from "../../../src/main/export/dicom/source.ts";
import { traceOutlines, type Corner } from "../../../src/main/export/dicom/trace-outlines.ts";
import { lastingUid, newUid } from "../../../src/main/export/dicom/uid.ts";
import * as values from "../../../src/main/export/dicom/values.ts";
import { dicomCase, drawn, edited, madeSeries, ringAndSpeck, seriesGrid } from "../../support/dicom-case.ts";
import { scratchFolders } from "../../support/scratch.ts";

const scratch = scratchFolders();

/** How often an outline winds about a pixel's centre. */
const winding = (corners: Corner[], x: number, y: number) =>
  corners.reduce((sum, [ax, ay], n) => {
    const [, by] = corners[(n + 1) % corners.length];
    return ax > x && Math.min(ay, by) <= y && y < Math.max(ay, by) ? sum + Math.sign(by - ay) : sum;
  }, 0);

test("each pixel of a label is inside exactly one outline, and no other pixel is inside any", () => {
  const picture = fc.array(fc.constantFrom(0, 2, 4, 4, 4, 4), { minLength: 99, maxLength: 99 });
  fc.assert(
    fc.property(picture, (pixels) => {
      const outlines = traceOutlines(Uint8Array.from(pixels), 11, 4);
      const around = pixels.map((_, i) =>
        outlines.map((one) => winding(one, i % 11, Math.floor(i / 11))).filter(Boolean),
      );
      expect(around).toEqual(pixels.map((label) => (label === 4 ? [1] : [])));
    }),
    { seed: 5, numRuns: 300 },
  );
});

test("no lesion is lost between thick slices, however they lie", () => {
  const grid = uprightGrid([36, 40, 30], [-13, -28, 8], 1);
  const within = (reach: number) => fc.integer({ min: -10 * reach, max: 10 * reach }).map((n) => n / 10);
  const slices = fc.record({
    plane: fc.constantFrom("axial", "coronal", "sagittal" as const),
    spacingMm: fc.tuple(fc.constantFrom(0.45, 1, 2.2), fc.constantFrom(0.5, 1.3), fc.constantFrom(3, 5, 6.5)),
    tiltDegrees: within(30),
  });
  fc.assert(
    fc.property(
      slices,
      fc.tuple(within(3), within(3), within(3)),
      fc.constantFrom(0.9, 1.5, 2),
      (stack, [x, y, z], radius) => {
        // A speck of oedema, a cavity, and an enhancing nodule within a larger lesion.
        const specks: [Vec3, number][] = [
          [[x - 6, y - 20, z + 15], LABEL.oedema],
          [[x + 15, y - 20, z + 30], LABEL.cavity],
          [[x + 8, y + 1, z + 22], LABEL.enhancing],
        ];
        const shape = (point: Vec3) =>
          specks.find(([centre]) => distance(point, centre) < radius)?.[1] ??
          (distance(point, [8, 1, 22]) < 9 ? LABEL.oedema : 0);
        const shown = ontoSlices(drawn(shape, grid), seriesGrid({ ...stack, size: [160, 150, 24] }));
        const toVoxel = patientToVoxel(shown.grid);
        for (const [centre, label] of specks) {
          const place = mapPoint(toVoxel, centre);
          const isNear = (index: number) => {
            const voxel = voxelAt(shown.grid.size, index);
            return (
              Math.abs(voxel[2] - place[2]) < 1.2 && distance(mapPoint(shown.grid.voxelToPatient, voxel), centre) < 6
            );
          };
          expect(markedIndices(shown.data).some((index) => shown.data[index] === label && isNear(index))).toBe(true);
        }
        expect(shown.voxelsOutside).toBe(0);
      },
    ),
    { seed: 5, numRuns: 25 },
  );
});

const notesOn = async (stack: Parameters<typeof seriesGrid>[0], shape = ringAndSpeck) =>
  segOf(dicomCase(await madeSeries(scratch(), seriesGrid(stack)), shape)).notes.join(" ");

test("notes say where the slices cannot hold the labels as they were measured", async () => {
  expect(await notesOn({ size: [72, 84, 56], spacingMm: [1, 1, 1], centre: [5.5, -8.5, 23.5] })).toBe("");
  const speck = (point: Vec3) => (distance(point, [3, -7, 23]) < 2.1 ? LABEL.enhancing : 0);
  expect(await notesOn({ size: [84, 70, 8], spacingMm: [0.85, 1.15, 6.5] }, speck)).toMatch(
    /drawn on the nearest slice.*enhancing tumour has 0\.\d\d mL instead of 0\.03 mL/,
  );
  expect(await notesOn({ size: [84, 70, 10] })).toMatch(
    /\d mL of the labels lies beyond the slices of the contrast T1/,
  );
});

test("a small lesion's change of volume is told, though a large one hides it in the total", async () => {
  const stack = { size: [72, 84, 11], spacingMm: [1, 1, 5], centre: [5.5, -8.5, 23] } as const;
  const isIn = ([x, y, z]: Vec3, [x0, y0, z0]: Vec3, [x1, y1, z1]: Vec3) =>
    x >= x0 && x < x1 && y >= y0 && y < y1 && z >= z0 && z < z1;
  // The block fills whole slices. One speck lies between two of them, and the other is met by one.
  const shape = (point: Vec3) =>
    isIn(point, [0, -30, 6], [30, 10, 41]) ||
    isIn(point, [-20, 10, 20], [-15, 15, 22]) ||
    isIn(point, [-20, -30, 23], [-16, -25, 24])
      ? LABEL.enhancing
      : 0;
  const { notes, segments } = segOf(dicomCase(await madeSeries(scratch(), seriesGrid(stack)), shape));
  expect(segments[0].difference).toBeUndefined();
  for (const text of [notes.join(), segments[0].description]) {
    expect(text).toMatch(/in lesion \d \(0.10 mL instead of 0.02 mL\) and lesion \d \(0.13 mL instead of 0.05 mL\)\./);
  }
});

test("an RTSTRUCT on tilted slices warns of planning systems", async () => {
  const notesAt = async (tiltDegrees: number) =>
    rtstructOf(dicomCase(await madeSeries(scratch(), seriesGrid({ tiltDegrees })))).notes.join();
  expect(await notesAt(4)).toContain("not exactly axial");
  expect(await notesAt(0)).not.toContain("axial");
});

test("a segment is automatic, semi-automatic or manual by how its own voxels came to be", async () => {
  const whole = dicomCase(await madeSeries(scratch()), (point) => (ringAndSpeck(point) ? LABEL.oedema : 0));
  const nodule = (label: number, point: Vec3) => (distance(point, [-15, -35, 30]) < 4 ? LABEL.enhancing : label);
  const typesOf = (one: typeof whole) => segOf(one).segments.map(({ provenance }) => provenance.type);
  expect(typesOf(edited(whole, "Brush", nodule))).toEqual(["MANUAL", "AUTOMATIC"]);
  for (const tool of ["Segment here", "Intensity brush", "Fill holes"]) {
    expect(typesOf(edited(whole, tool, nodule)), tool).toEqual(["SEMIAUTOMATIC", "AUTOMATIC"]);
  }
  expect(typesOf(edited(whole, "Eraser", (label, [x]) => (x > 20 ? 0 : label)))).toEqual(["SEMIAUTOMATIC"]);
  expect(typesOf(edited(whole, "Reject lesion 1", () => 0))).toEqual(["SEMIAUTOMATIC"]);
  const noduleAlone = dicomCase(await madeSeries(scratch()), (point) => nodule(0, point));
  expect(typesOf(edited(noduleAlone, "Reject lesion 1", () => 0))).toEqual(["SEMIAUTOMATIC"]);
});

test("only the segments that an import has changed are said to be imported", async () => {
  const whole = dicomCase(await madeSeries(scratch()));
  const added = edited(whole, "Import SEG labels", (label, point) =>
    distance(point, [-15, -35, 30]) < 4 ? LABEL.cavity : label,
  );
  const steps = added.steps.map((step) => ({ ...step, imported: { format: "SEG", outsideMl: 0 } as const }));
  const trimmed = edited({ ...added, steps }, "Eraser", (label, [x]) => (x > 27 ? 0 : label));
  const [enhancing, , oedema, cavity] = segOf(trimmed).segments.map(({ provenance }) => provenance);
  expect(enhancing.type).toBe("AUTOMATIC");
  expect(oedema).toEqual({ ...enhancing, type: "SEMIAUTOMATIC" });
  expect(cavity).toEqual({ type: "SEMIAUTOMATIC", algorithm: "Imported from SEG" });
});

test("a case from NIfTI, or from images without UIDs, explains why it has no DICOM export", async () => {
  const source = await madeSeries(scratch());
  const whole = dicomCase(source);
  expect(whyNoDicom(whole)).toBeUndefined();
  expect(() => segOf({ ...whole, origins: {} })).toThrow(/made from NIfTI files.*Export the labels as NIfTI/);
  const slices = source.origin.slices.map((slice) => ({ ...slice, sopInstanceUid: "" }));
  expect(() => rtstructOf({ ...whole, origins: { t1c: { ...source.origin, slices } } })).toThrow(
    /missing or damaged UIDs/,
  );
});

test("UIDs are UUIDs under the root 2.25", () => {
  const uids = Array.from({ length: 200 }, (_, n) => (n % 2 ? newUid() : lastingUid(String(n))));
  expect(new Set(uids).size).toBe(200);
  for (const uid of uids) {
    const digits = BigInt(/^2\.25\.([1-9]\d*)$/.exec(uid)![1])
      .toString(16)
      .padStart(32, "0");
    expect(digits).toMatch(/^.{12}[48].{3}[89ab].{15}$/);
  }
  expect(lastingUid("0")).toBe(uids[0]);
});

test("any text becomes a legal value", () => {
  const text = fc.oneof(
    fc.string({ unit: "grapheme", maxLength: 90, size: "max" }),
    fc.stringMatching(/^[\d.:^=\\\nY-]{0,16}$/),
  );
  fc.assert(
    fc.property(text, (given) => {
      expect(Buffer.byteLength(values.description(given))).toBeLessThanOrEqual(64);
      expect(values.personName(given)).toMatch(/^(?=[^\\\n]*$)(?!.*[^=]{65})(?!.*(\^[^=^]*){5})[^=]*(=[^=]*){0,2}$/s);
      expect(values.date(given)).toMatch(/^(\d{8})?$/);
      expect(values.time(given)).toMatch(/^(\d\d|\d{4}|\d{6}(\.\d{1,6})?)?$/);
      expect(values.age(given)).toMatch(/^(\d{3}[DWMY])?$/);
    }),
    { seed: 5, numRuns: 500 },
  );
});
