import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { chain, mapPoint, rigidMotion } from "../../../src/core/geometry/affine.ts";
import { voxelVolumeMl, type Grid } from "../../../src/core/geometry/grid.ts";
import { add, distance, normalise, scale } from "../../../src/core/geometry/vector.ts";
import { resampleNearest } from "../../../src/core/image/resample-nearest.ts";
import { LABEL } from "../../../src/core/labels.ts";
import { measureWholeCase } from "../../../src/core/measure/index.ts";
import { writeSeries } from "../../../src/main/demo/write-series.ts";
import { encapsulatedPdfOf, rtstructOf, segOf, srOf } from "../../../src/main/export/dicom/index.ts";
import type { Signing } from "../../../src/main/export/dicom/pdf.ts";
import { createCase } from "../../../src/main/store/create-case.ts";
import { uneditedCase, type WholeCase } from "../../../src/main/store/whole-case.ts";
import {
  dice,
  dicomCase,
  edited,
  errorsIn,
  gridOfVolume,
  imageOn,
  indicesOf,
  madeSeries,
  outside,
  python,
  rasterised,
  readSeries,
  saved,
  seriesGrid,
} from "../../support/dicom-case.ts";
import { framesOf, writeEnhanced } from "../../support/intake.ts";
import { readWholeCase } from "../../support/saved-case.ts";
import { scratchFolders } from "../../support/scratch.ts";

const scratch = scratchFolders();
const PDF = new TextEncoder().encode("%PDF-1.4\n% An odd number of bytes.\n%%EOF\n");
const SIGNED = {
  signature: { version: 2, signer: "Dr Zoë Müller", signedAt: "2026-03-04T10:11:12.000Z", sha256: "" },
  institution: "St Elsewhere\nRadiology",
};

function writeAll(whole: WholeCase, signing: Signing = {}) {
  const [folder, measures, seg] = [scratch(), measureWholeCase(whole), segOf(whole)];
  const files = {
    seg: saved(folder, "seg.dcm", seg),
    rtstruct: saved(folder, "rtstruct.dcm", rtstructOf(whole)),
    sr: saved(folder, "sr.dcm", srOf(whole, measures, { seg, ...signing })),
    loneSr: saved(folder, "lone.dcm", srOf(whole, measures)),
    pdf: saved(folder, "pdf.dcm", encapsulatedPdfOf(whole, PDF, signing)),
  };
  expect(Object.values(files).flatMap(errorsIn)).toEqual([]);
  for (const sr of [files.sr, files.loneSr])
    expect(outside("dsrdump", sr).stderr).not.toMatch(/^E:|^W:(?!.*VR checker)/m);
  return { ...files, measures };
}

const reversed = ({ size, voxelToPatient: { axes }, voxelToPatient }: Grid): Grid => ({
  size,
  voxelToPatient: {
    origin: mapPoint(voxelToPatient, [0, 0, size[2] - 1]),
    axes: [axes[0], axes[1], scale(axes[2], -1)],
  },
});

const turned = ({ size, voxelToPatient }: Grid): Grid => ({
  size,
  voxelToPatient: chain(voxelToPatient, rigidMotion(normalise([1, 0.6, -0.4]), 17, [5, -8, 23])),
});

const classic = (grid: Grid) => async () => ({ grid, ...(await madeSeries(scratch(), grid)) });

/** Its frames run downwards, against the order of the loaded volume. */
async function enhanced() {
  const [folder, grid] = [scratch(), reversed(turned(seriesGrid()))];
  const path = await writeEnhanced(folder, framesOf(imageOn(grid)));
  return { grid, paths: [path], ...(await readSeries(folder)) };
}

const SOURCES = {
  "slices from foot to head": classic(seriesGrid()),
  "slices from head to foot": classic(reversed(seriesGrid())),
  "an oblique series": classic(turned(seriesGrid())),
  "a sagittal series": classic(seriesGrid({ plane: "sagittal", size: [96, 50, 36] })),
  "an Enhanced source": enhanced,
  "frames of 23 x 38": classic(seriesGrid({ size: [23, 38, 27], spacingMm: [2.87, 2.03, 2] })),
};

const NUMBER_OF = [0, 2, 3, 0, 1];
const differing = (a: Uint8Array, b: Uint8Array) =>
  a.filter((value, i) => value !== b[i]).length + Math.abs(a.length - b.length);

describe.each(Object.entries(SOURCES))("%s", (_, make) => {
  test("gives valid objects, from which highdicom reads the same voxels and figures", async () => {
    const source = await make();
    const whole = dicomCase(source);
    const { measures, ...files } = writeAll(whole);
    const { seg, sr } = python("checkers/read_dicom.py", "--seg", files.seg, "--sr", files.sr, ...source.paths);

    expect(seg.segments).toMatchObject([
      { number: 1, type: "C113842", category: "49755003", algorithm: "AUTOMATIC" },
      { number: 2, type: "6574001" },
      { number: 3, type: "79654002" },
    ]);
    const numbersOn = ({ size, voxelToPatient: { origin, axes } }: Grid) => {
      // A pixel within a micrometre of a voxel's border belongs to the upper voxel.
      const grid = { size, voxelToPatient: { origin: add(origin, [1e-3, 1e-3, 1e-3]), axes } };
      return resampleNearest(whole.current.labels, grid, Uint8Array).data.map((label) => NUMBER_OF[label]);
    };
    expect(differing(Buffer.from(seg.onSources, "base64"), numbersOn(source.grid))).toBe(0);
    expect(seg.positionErrorMm).toBeLessThan(1e-4);
    const grid = gridOfVolume(seg.volume);
    const values = Buffer.from(seg.volume.values, "base64");
    expect(differing(values, numbersOn(grid))).toBe(0);
    expect((values.filter(Boolean).length * voxelVolumeMl(grid)) / Number(measures.volumesMl.whole)).toBeCloseTo(1, 1);

    const volumeOf = (name: string) => sr.groups[name].measurements["118565006"];
    const { enhancing, nonEnhancingCore, oedema, core, whole: all } = measures.volumesMl;
    expect(["Enhancing tumour", "Necrosis", "Oedema", "Tumour core", "Whole tumour"].map(volumeOf)).toMatchObject(
      [enhancing, nonEnhancingCore, oedema, core, all].map((value) => ({ value, unit: "ml" })),
    );
    for (const { name, number, trackingUid } of seg.segments) {
      expect(sr.groups[name]).toMatchObject({ segment: [seg.uid, number], trackingUid, site: "12738006" });
    }
    expect(sr.evidence).toHaveLength(source.paths.length + 1);
    expect(measures.lesions).toHaveLength(2);
    for (const { name, volumesMl } of measures.lesions) {
      expect([volumeOf(name).value, volumeOf(`${name}: enhancing tumour`).value]).toEqual([
        volumesMl.whole,
        volumesMl.enhancing,
      ]);
    }
    const [{ name, diameters, side }] = measures.lesions;
    expect(sr.groups[name].side?.toLowerCase() ?? "midline").toBe(side);
    for (const [code, { lengthMm, ends }] of [
      ["103339001", diameters!.long],
      ["103340004", diameters!.short],
    ] as const) {
      const read = sr.groups[name].measurements[code];
      expect(read).toMatchObject({ value: lengthMm, unit: "mm" });
      expect(Math.max(...ends.map((end, n) => distance(end, read.ends[0][n])))).toBeLessThan(1e-4);
    }
    expect(sr.flags).toEqual(["PARTIAL", "UNVERIFIED", "PRELIMINARY"]);
  });
});

const valueOf = (path: string, keyword: string) =>
  /\[(.*)\]/.exec(outside("dcmdump", "+L", "+P", keyword, path).stdout)?.[1];

test.each([
  ["joins", []],
  ["subtracts", ["--xor-contours"]],
])("plastimatch keeps a ring's hole when it %s contours within contours", async (_, options) => {
  const grid = seriesGrid();
  const whole = dicomCase(await madeSeries(scratch(), grid));
  const filled = await rasterised(scratch(), saved(scratch(), "rtstruct.dcm", rtstructOf(whole)), grid, ...options);
  const { data } = resampleNearest(whole.current.labels, grid, Uint8Array);
  const labels = { "Enhancing tumour": LABEL.enhancing, Necrosis: LABEL.necrosis, Oedema: LABEL.oedema };
  for (const [name, label] of Object.entries(labels)) {
    expect(dice(filled[name], indicesOf(data, label))).toBeGreaterThanOrEqual(0.98);
  }
});

test("a corrected and signed case says so", async () => {
  const source = await madeSeries(scratch());
  const trimmed = edited(dicomCase(source), "Eraser", (label, [x]) => (label === LABEL.oedema && x > 28 ? 0 : label));
  const painted = edited(trimmed, "Brush", (label, point) =>
    distance(point, [-12, -30, 30]) < 5 ? LABEL.cavity : label,
  );
  const lineMm = [
    [5, -40, 25],
    [5, 25, 25],
  ] as const;
  const whole: WholeCase = {
    ...painted,
    decisions: { measuring: { midlineShift: { plane: "axial", lineMm, displacedMm: [-1.2, -8, 25] } } },
  };
  const files = writeAll(whole, SIGNED);
  const { seg, sr } = python("checkers/read_dicom.py", "--seg", files.seg, "--sr", files.sr, ...source.paths);
  expect(seg.segments.map(({ algorithm }: { algorithm: string }) => algorithm)).toEqual([
    "AUTOMATIC",
    "AUTOMATIC",
    "SEMIAUTOMATIC",
    "MANUAL",
  ]);
  expect(sr.flags).toEqual(["COMPLETE", "VERIFIED", "FINAL"]);
  expect(sr.groups["Resection cavity"].measurements["118565006"].value).toBe(files.measures.cavityMl);
  expect(sr.groups["Midline shift"].measurements["121206"].value).toBe(6.2);
  expect(valueOf(files.sr, "VerifyingObserverName")).toBe("Dr Zoë Müller^");
  expect(valueOf(files.sr, "VerifyingOrganization")).toBe("St Elsewhere");
  expect(valueOf(files.pdf, "DocumentTitle")).toContain("signed, version 2");
  expect(valueOf(files.rtstruct, "ApprovalStatus")).toBe("UNAPPROVED");
});

test("an empty result gives one empty segment, and a report that does not exclude a tumour", async () => {
  const source = await madeSeries(scratch());
  const files = writeAll(dicomCase(source, () => 0));
  const { seg, sr } = python("checkers/read_dicom.py", "--seg", files.seg, "--sr", files.sr, ...source.paths);
  expect(seg.segments).toMatchObject([{ number: 1, name: "Whole tumour (none found)" }]);
  expect(Buffer.from(seg.onSources, "base64").some(Boolean)).toBe(false);
  expect(sr.groups["Whole tumour"].measurements["118565006"].value).toBe(0);
  expect(outside("dsrdump", "+Pl", files.sr).stdout).toContain("does not exclude one");
});

test("without a contrast T1, the one label is the whole tumour and the core has no figure", async () => {
  const source = await madeSeries(scratch());
  const made = dicomCase(source, (point) => (distance(point, [12, -14, 25]) < 12 ? LABEL.oedema : 0));
  const files = writeAll(uneditedCase({ ...made, segmentation: { ...made.segmentation, roles: ["t1", "flair"] } }));
  const { seg, sr } = python("checkers/read_dicom.py", "--seg", files.seg, "--sr", files.sr, ...source.paths);
  expect(seg.segments).toMatchObject([{ number: 1, name: "Whole tumour", type: "108369006" }]);
  expect(sr.groups["Whole tumour"].segment).toEqual([seg.uid, 1]);
  for (const name of ["Enhancing tumour", "Oedema", "Tumour core"]) expect(sr.groups[name].measurements).toEqual({});
});

test("dcmtk takes the very PDF out again, and a draft says that it is one", async () => {
  const files = writeAll(dicomCase(await madeSeries(scratch())));
  const unpacked = join(scratch(), "report.pdf");
  outside("dcm2pdf", files.pdf, unpacked);
  expect(PDF.length % 2).toBe(1);
  expect(new Uint8Array(readFileSync(unpacked))).toEqual(PDF);
  expect(valueOf(files.pdf, "SeriesDescription")).toContain("DRAFT");
});

test.each([
  ["ISO_IR 100", "Müller^Zoë"],
  ["ISO_IR 144", "Иванова^Мария"],
  ["ISO_IR 126", "Διονυσιος^Νικος"],
  ["GB18030", "Wang^XiaoDong=王^小东"],
  ["ISO_IR 192", "Yamada^Tarou=山田^太郎=やまだ^たろう"],
])("a name in %s is copied into every object", async (characterSet, PatientName) => {
  const folder = scratch();
  const { paths } = await madeSeries(folder, seriesGrid({ size: [12, 10, 4] }), { PatientName });
  for (const path of paths) outside("dcmconv", "+C", characterSet, path, path);
  const { seg, rtstruct, sr, pdf } = writeAll(dicomCase(await readSeries(folder)));
  for (const path of [seg, rtstruct, sr, pdf]) {
    expect([valueOf(path, "SpecificCharacterSet"), valueOf(path, "PatientName")]).toEqual(["ISO_IR 192", PatientName]);
  }
});

test("malformed attributes are put right or left out, and the objects stay valid", async () => {
  const source = await madeSeries(scratch());
  const { FrameOfReferenceUID, ...kept } = source.origin.attributes;
  // prettier-ignore
  const attributes = {
    ...kept, PatientName: "Doe^Jane^^^^^", PatientID: "A\\17", PatientBirthDate: "1970.02.30", PatientSex: "female",
    PatientAge: "56Y", PatientWeight: "70,5", PatientSize: "tall", StudyDate: "2026-01-15", StudyTime: "9:05:00",
    AccessionNumber: "12345678901234567890", StudyDescription: `Schädel\r\n${"ü".repeat(70)}`, PatientIdentityRemoved: "YES",
  };
  const whole = dicomCase({ ...source, origin: { ...source.origin, attributes } });
  const { seg, rtstruct } = writeAll(whole, { signature: SIGNED.signature });
  const keywords = [
    "PatientSex",
    "PatientAge",
    "PatientWeight",
    "StudyDate",
    "StudyTime",
    "PatientBirthDate",
    "AccessionNumber",
  ];
  expect(keywords.map((keyword) => valueOf(seg, keyword))).toEqual([
    "F",
    "056Y",
    "70.5",
    "20260115",
    "090500",
    undefined,
    undefined,
  ]);
  expect(valueOf(seg, "FrameOfReferenceUID")).toBe(valueOf(rtstruct, "FrameOfReferenceUID"));
  expect(valueOf(seg, "FrameOfReferenceUID")).not.toBe(FrameOfReferenceUID);
  expect(segOf(whole).notes.join(" ")).toMatch(/no valid frame of reference.*accession number and birth date/);
});

test("where each file has a series UID of its own, each is referred to under it", async () => {
  const folder = scratch();
  await writeSeries(folder, imageOn(seriesGrid()), {
    perSlice: (slice) => ({ SeriesInstanceUID: `2.25.${700 + slice}` }),
  });
  const reopened = await readWholeCase(await createCase(scratch(), dicomCase(await readSeries(folder))));
  const { seg, rtstruct, sr } = writeAll(reopened);
  for (const path of [seg, rtstruct, sr]) {
    expect(outside("dcmdump", "+P", "SeriesInstanceUID", path).stdout.match(/\[2\.25\.7\d\d\]/g)).toHaveLength(27);
  }
});
