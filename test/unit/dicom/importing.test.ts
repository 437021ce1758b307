import { readFileSync, truncateSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { invert, mapPoint, rigidMotion } from "../../../src/core/geometry/affine.ts";
import { normalise, type Vec3 } from "../../../src/core/geometry/vector.ts";
import { LABEL } from "../../../src/core/labels.ts";
import { Refusal } from "../../../src/core/refusal.ts";
import { encodeFile, type Attributes } from "../../../src/main/export/dicom/encode-file.ts";
import { rtstructOf, segOf } from "../../../src/main/export/dicom/index.ts";
import { readDicomSegments } from "../../../src/main/import/dicom/index.ts";
import type { Target } from "../../../src/main/import/dicom/match-case.ts";
import { meaningOf } from "../../../src/main/import/dicom/meaning.ts";
import type { WholeCase } from "../../../src/main/store/whole-case.ts";
import {
  dice,
  dicomCase,
  drawn,
  indicesOf,
  madeSeries,
  ringAndSpeck,
  saved,
  seriesGrid,
} from "../../support/dicom-case.ts";
import { scratchFolders } from "../../support/scratch.ts";

const scratch = scratchFolders();
let source: Awaited<ReturnType<typeof madeSeries>>;
let whole: WholeCase;

beforeAll(async () => {
  // Slices of 2 mm at z = 0, 2, ..., 46, whose pixels lie on the case's voxels.
  source = await madeSeries(
    scratch(),
    seriesGrid({ size: [23, 38, 24], spacingMm: [1, 1, 2], centre: [11, -1.5, 23] }),
  );
  whole = dicomCase(source);
});

const read = (bytes: Uint8Array, target: Target = whole) =>
  readDicomSegments(saved(scratch(), "given.dcm", { bytes }), target);
const voxelsWhere = (holds: (point: Vec3) => boolean) => indicesOf(drawn((point) => Number(holds(point))).data, 1);

describe.each([
  ["SEG", segOf],
  ["RTSTRUCT", rtstructOf],
])("Gliometer's own %s", (kind, write) => {
  test("comes back voxel for voxel from slices of half a millimetre", async () => {
    const fine = dicomCase(
      await madeSeries(
        scratch(),
        seriesGrid({ size: [140, 150, 100], spacingMm: [0.5, 0.5, 0.5], centre: [5.25, -8.25, 23.25] }),
      ),
    );
    const file = await read(write(fine).bytes, fine);
    expect(file).toMatchObject({ kind, notes: [] });
    expect(file.segments.map(({ meaning, indices }) => [meaning, indices.join()])).toEqual(
      (["enhancing", "necrosis", "oedema"] as const).map((one) => [
        one,
        indicesOf(fine.current.labels.data, LABEL[one]).join(),
      ]),
    );
  });

  test("follows the registration of the series that it was drawn on, also in a shared frame of reference", async () => {
    const toReference = rigidMotion(normalise([1, 2, -1]), 9, [0, 0, 20], [3, -4, 2]);
    const { FrameOfReferenceUID } = source.origin.attributes;
    const flair = await madeSeries(
      scratch(),
      seriesGrid({ plane: "coronal", size: [96, 56, 70], spacingMm: [0.8, 1.1, 1.1], tiltDegrees: 8 }),
      { FrameOfReferenceUID },
    );
    const onFlair = dicomCase(flair, (point) => ringAndSpeck(mapPoint(toReference, point)));
    const scoreWith = async (motion: typeof toReference) => {
      const { segments, notes } = await read(
        write(onFlair).bytes,
        dicomCase(source, ringAndSpeck, { ...flair, toReference: motion }),
      );
      expect(notes).toEqual(["The file was drawn on the FLAIR, and follows its registration."]);
      return dice(segments[0].indices, indicesOf(whole.current.labels.data, LABEL.enhancing));
    };
    expect(await scoreWith(toReference)).toBeGreaterThan(0.92);
    expect(await scoreWith(invert(toReference))).toBeLessThan(0.6);

    // Without UIDs, the file's planes tell the series.
    const fromNifti = { ...dicomCase(source, ringAndSpeck, { ...flair, toReference }), origins: {} };
    for (const [drawnOn, name] of [
      [onFlair, "FLAIR"],
      [whole, "contrast T1"],
    ] as const) {
      const { bytes } = write(drawnOn);
      const { segments, notes } = await read(bytes, fromNifti);
      expect(notes).toEqual([expect.stringMatching(`nothing shows that the file is of its patient.*like the ${name}`)]);
      const byUids = await read(bytes, dicomCase(source, ringAndSpeck, { ...flair, toReference }));
      expect(dice(segments[0].indices, byUids.segments[0].indices)).toBeGreaterThan(0.999);
    }
  });

  test("is refused by another patient and another frame of reference", async () => {
    const withAttributes = (changes: Record<string, string>) => ({
      ...whole,
      origins: { t1c: { ...source.origin, attributes: { ...source.origin.attributes, ...changes } } },
    });
    const { bytes } = write(whole);
    await expect(read(bytes, withAttributes({ PatientID: "OTHER" }))).rejects.toThrow(
      /^given.dcm cannot be imported. It is of another patient/,
    );
    await expect(read(bytes, withAttributes({ PatientBirthDate: "19800101" }))).rejects.toThrow("another patient");
    await expect(read(bytes, withAttributes({ PatientID: "", PatientName: "Other^Name" }))).rejects.toThrow(
      "another patient",
    );
    await expect(read(bytes, withAttributes({ FrameOfReferenceUID: "2.25.9" }))).rejects.toThrow(
      "another frame of reference",
    );
    await expect(read(bytes, withAttributes({ PatientName: "DEMO^P." }))).resolves.toMatchObject({ kind });
  });

  test("gives a refusal or all its voxels when cut short, and never another error when damaged", async () => {
    const { bytes } = write(whole);
    const voxelsOf = async (given: Uint8Array) =>
      read(given).then(
        ({ segments }) => segments.map(({ indices }) => indices.length).join(),
        (error) =>
          error instanceof Refusal && !(error.cause instanceof TypeError) ? "refused" : Promise.reject(error),
      );
    const all = await voxelsOf(bytes);
    const place = fc.nat(bytes.length - 1);
    await fc.assert(
      fc.asyncProperty(place, place, fc.nat(255), async (end, at, byte) => {
        expect(["refused", all]).toContain(await voxelsOf(bytes.subarray(0, end)));
        await voxelsOf(bytes.with(at, byte));
      }),
      { seed: 5, numRuns: 120 },
    );
  });
});

function ownPatient(): Attributes {
  const { PatientID, FrameOfReferenceUID } = source.origin.attributes;
  return { SpecificCharacterSet: "ISO_IR 192", SOPInstanceUID: "2.25.3", PatientID, FrameOfReferenceUID };
}

const onSlice = (slice: number) => [{ ReferencedSOPInstanceUID: source.origin.slices[slice].sopInstanceUid }];

describe("an RTSTRUCT", () => {
  const square = (from: number, to: number) => [
    [from, from],
    [to, from],
    [to, to],
    [from, to],
    [from, from],
  ];
  const [outer, inner] = [square(0.5, 12.5), square(3.5, 7.5)];
  const inSquare = ([x, y]: Vec3, from: number, to: number) => Math.min(x, y) > from && Math.max(x, y) < to;
  const contour = (points: number[][], z: number, ContourGeometricType = "CLOSED_PLANAR") => ({
    ContourImageSequence: z % 2 === 0 ? onSlice(z / 2) : undefined,
    ContourGeometricType,
    NumberOfContourPoints: points.length,
    ContourData: points.flatMap((point) => [...point, z]),
  });
  const structures = (...rois: [string, Attributes[]][]) =>
    encodeFile({
      ...ownPatient(),
      SOPClassUID: "1.2.840.10008.5.1.4.1.1.481.3",
      StructureSetROISequence: rois.map(([ROIName], n) => ({
        ROINumber: 7 + n,
        ROIName,
        ReferencedFrameOfReferenceUID: ownPatient().FrameOfReferenceUID,
      })),
      ROIContourSequence: rois
        .map(([, ContourSequence], n) => ({ ReferencedROINumber: 7 + n, ContourSequence }))
        .reverse(),
    });

  test.each([
    ["nested", [outer, inner], "CLOSED_PLANAR"],
    ["XOR", [inner, outer.toReversed()], "CLOSEDPLANAR_XOR"],
    ["keyhole", [[...outer, ...inner.toReversed()]], "CLOSED_PLANAR"],
    ["repeated", [outer, inner, outer], "CLOSED_PLANAR"],
  ])("keeps a hole that is %s, and the gap of a slice without contours", async (_, outlines, type) => {
    const contours = [10, 12, 20].flatMap((z) => outlines.map((points) => contour(points, z, type)));
    const { segments } = await read(structures(["Ödem", contours]));
    const inRing = (point: Vec3) =>
      inSquare(point, 0.5, 12.5) && !inSquare(point, 3.5, 7.5) && [9, 10, 11, 12, 19, 20].includes(point[2]);
    expect(segments).toMatchObject([{ name: "Ödem", meaning: "oedema", outsideMl: 0 }]);
    expect([...segments[0].indices]).toEqual(voxelsWhere(inRing));
  });

  test("on unknown slices takes their thickness from its contours, and says what it leaves out", async () => {
    const stack = [11, 17, 23].map((z) => contour(square(0.5, 51.5), z));
    const { segments, notes } = await read(
      structures(["GTV", stack], ["Isocentre", [contour([[1, 2]], 11, "POINT")]], ["Unused", []]),
    );
    expect(segments.map(({ name, meaning, indices }) => [name, meaning, indices.length])).toEqual([
      ["GTV", undefined, 41 * 33 * 18],
      ["Unused", undefined, 0],
    ]);
    expect(segments[0].outsideMl).toBeCloseTo(((51 * 51 - 41 * 33) * 18) / 1000, 0);
    expect(notes.join(" ")).toMatch(/names none of this case's series.*Left out: "Isocentre"/);
    await expect(read(structures(["GTV", stack.slice(0, 1)]))).rejects.toThrow("thickness is unknown");
  });

  test("with damaged or endless contours is refused", async () => {
    await expect(read(structures(["GTV", [{ ...contour(outer, 10), ContourData: [1, 2, 3, 4] }]]))).rejects.toThrow(
      "points of a contour are damaged",
    );
    const zigzag = Array.from({ length: 400 }, (_, n) => [n, n % 2 ? 9e4 : -9e4]);
    await expect(read(structures(["GTV", [contour(zigzag, 10)]]))).rejects.toThrow(
      "km of contours, which is the limit",
    );
  });
});

describe("a SEG", () => {
  /** Frames of 23 x 38 on slices 5 and 8, each with only its last pixel set. */
  const seg = (changes: Attributes, syntax?: string) =>
    encodeFile(
      {
        ...ownPatient(),
        ...{ SOPClassUID: "1.2.840.10008.5.1.4.1.1.66.4", SegmentationType: "BINARY", BitsAllocated: 1 },
        ...{ Columns: 23, Rows: 38, NumberOfFrames: 2, SegmentSequence: [{ SegmentNumber: 1, SegmentLabel: "ET" }] },
        SharedFunctionalGroupsSequence: [{ SegmentIdentificationSequence: [{ ReferencedSegmentNumber: 1 }] }],
        PerFrameFunctionalGroupsSequence: [5, 8].map((slice) => ({
          DerivationImageSequence: [{ SourceImageSequence: onSlice(slice) }],
        })),
        PixelData: [new Uint8Array(220).with(109, 2).with(218, 8).buffer],
        ...changes,
      },
      syntax,
    );
  const expected = () => voxelsWhere(([x, y, z]) => x === 22 && y === 17 && [9, 10, 15, 16].includes(z));

  test("without positions lies on the images that it names", async () => {
    expect([...(await read(seg({}))).segments[0].indices]).toEqual(expected());
  });

  test("is read with each frame padded to whole bytes, or deflated on its own", async () => {
    const frame = new Uint8Array(110).with(109, 2);
    const PerFrameFunctionalGroupsSequence = [5, 8, 8, 5, 5].map((slice) => ({
      DerivationImageSequence: [{ SourceImageSequence: onSlice(slice) }],
    }));
    const five = (bytes: Uint8Array) => Array.from({ length: 5 }, () => new Uint8Array(bytes));
    const many = { NumberOfFrames: 5, PerFrameFunctionalGroupsSequence };
    const padded = seg({ ...many, PixelData: [new Uint8Array(Buffer.concat(five(frame))).buffer] });
    const deflated = seg(
      { ...many, PixelData: five(deflateRawSync(frame)).map(({ buffer }) => buffer) },
      "1.2.840.10008.1.2.8.1",
    );
    for (const bytes of [padded, deflated]) expect([...(await read(bytes)).segments[0].indices]).toEqual(expected());
  });

  test.each([
    [{ Rows: 60000, Columns: 60000 }, "million pixels in a frame, which is the limit"],
    [{ NumberOfFrames: 2e9 }, "frames, which is the limit"],
    [{ Rows: 19 }, "do not fit its stated size"],
    [{ PixelData: undefined }, "pixels are missing"],
    [{ SegmentSequence: [{ SegmentNumber: 2 }] }, "belong to none of its segments"],
    [{ Rows: 23, Columns: 38 }, "no valid place in the patient"],
  ])("with %j is refused", async (changes, message) => {
    await expect(read(seg(changes))).rejects.toThrow(message);
  });
});

test("other files are refused by what they are", async () => {
  await expect(read(readFileSync(source.paths[0]))).rejects.toThrow("another kind of DICOM object (modality MR)");
  await expect(read(Buffer.from("Dear colleague, here are the contours."))).rejects.toThrow("not a DICOM file");
  await expect(readDicomSegments(scratch(), whole)).rejects.toThrow("not a file");
  const huge = saved(scratch(), "huge.dcm", segOf(whole));
  truncateSync(huge, 3e9);
  await expect(readDicomSegments(huge, whole)).rejects.toThrow("500 MB");
});

test.each(
  Object.entries({
    enhancing: ["Enhancing tumour", "ET", "Contrast-enhancing lesion", "enhancing_tumor"],
    necrosis: ["Necrosis", "NCR/NET", "Necrotic and non-enhancing tumor core", "Non-enhancing core", "Nekrose", "NETC"],
    oedema: ["Oedema (not assessable)", "Peritumoral edema", "Œdème", "SNFH", "T2/FLAIR abnormality"],
    cavity: ["Resection cavity", "cavity", "RC"],
    core: ["Tumor core", "TC"],
    whole: ["Whole tumour", "WT", "whole_tumor"],
    none: [
      "GTV",
      "Glioma",
      "Liver",
      "Oral cavity",
      "Non-enhancing tumour",
      "CTV_edema",
      "Edema+2cm",
      "Enhancing and necrosis",
    ],
  }),
)("names that mean %s", (meaning, names) => {
  expect(names.map((name) => [name, meaningOf(name) ?? "none"])).toEqual(names.map((name) => [name, meaning]));
});

test("a margin that has kept its tissue's code is still left to the reader", () => {
  const code = { code: () => "79654002" } as never;
  const names = ["Segment 1", "Oedema + 2 cm", "PTV", "Edema and necrosis"];
  expect(names.map((name) => meaningOf(name, code))).toEqual(["oedema", undefined, undefined, undefined]);
});
