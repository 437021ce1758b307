import { z } from "zod";
import { JOURNAL_EVENT } from "../../core/cases/event.ts";
import { FORMAT } from "./layout.ts";

// What users have stored must always open, so these schemas spell out their own values. Where a type in core drifts
// from them, the compiler objects, and the format needs a new version.

const text = z.string();
const texts = z.array(text).readonly();
const time = z.iso.datetime();
const role = z.enum(["t1", "t1c", "t2", "flair"]);
const triple = <T extends z.ZodType>(one: T) => z.tuple([one, one, one]).readonly();
const vector = triple(z.number());
const affine = z.object({ origin: vector, axes: triple(vector) });
const grid = z.object({ size: triple(z.int().positive()), voxelToPatient: affine });

const volumesMl = z.record(
  z.enum(["enhancing", "nonEnhancingCore", "oedema", "core", "whole"]),
  z.union([z.number(), z.literal("not assessable")]),
);

const study = z.object({
  id: text,
  format: z.enum(["dicom", "nifti"]),
  patient: z.object({ key: text, name: text, id: text, birthDate: text, sex: text }),
  date: text,
  description: text,
});

const series = z.object({
  id: text,
  number: z.number().optional(),
  description: text,
  modality: text,
  imageCount: z.int(),
  shape: z.object({ size: vector, spacingMm: vector, plane: z.enum(["sagittal", "coronal", "axial"]) }).optional(),
  problems: texts,
});

const finding = z.object({
  check: z.enum(["registration", "coverage", "brain"]),
  role: role.optional(),
  stops: z.boolean(),
  message: text,
});

const corrections = z.object({
  placements: z.partialRecord(role, z.object({ toReference: affine, refine: z.boolean() })).optional(),
  brainMarginMm: z.number().optional(),
});

export const VERSIONED = z.object({ format: z.int().positive() });

/** case.json */
export const RECORD = z.object({
  format: z.literal([1, FORMAT]),
  software: text,
  createdAt: time,
  subject: z.object({ study, series: z.partialRecord(role, z.object({ series, study })) }),
  settings: z.object({ model: text, corrections }),
  images: z.partialRecord(role, z.object({ grid, type: z.enum(["uint8", "int16", "uint16", "float32"]) })),
  grid,
  outputGrid: grid,
  alignment: z.object({
    reference: role,
    asGiven: z.boolean(),
    toReference: z.partialRecord(role, affine),
    findings: z.array(finding).readonly(),
  }),
  result: z.object({
    volumesMl,
    lesions: z.array(z.object({ centre: vector, volumesMl, foundBy: texts, review: texts })).readonly(),
    roles: z.array(role).readonly(),
    networks: z.array(z.object({ name: text, title: text, sha256: text })).readonly(),
    provider: z.enum(["cuda", "dml", "coreml", "webgpu", "cpu"]),
    notes: texts,
  }),
});
export type CaseRecord = z.infer<typeof RECORD>;

/** dicom-origins.json */
export const ORIGINS = z.partialRecord(
  role,
  z.object({
    attributes: z.record(text, text),
    slices: z
      .array(
        z.object({ sopClassUid: text, sopInstanceUid: text, frame: z.int().optional(), seriesUid: text.optional() }),
      )
      .readonly(),
  }),
);
export type Origins = z.infer<typeof ORIGINS>;

/** One record of the journal. */
export const ENTRY = z.object({
  number: z.int().positive(),
  time,
  event: JOURNAL_EVENT,
  summary: z.object({
    isChecked: z.boolean(),
    edits: z.int(),
    unreviewedLesions: z.int(),
    volumesMl,
    isSigned: z.boolean().optional(),
    hasLinks: z.boolean().optional(),
  }),
});
export type Entry = z.infer<typeof ENTRY>;
