import type { LesionRecord } from "../editing/lesion-record.ts";
import type { Span } from "../editing/spans.ts";
import type { PatientPoint } from "../geometry/affine.ts";
import type { Grid } from "../geometry/grid.ts";
import type { Vec3 } from "../geometry/vector.ts";
import type { VolumesMl } from "../volumes.ts";
import type { LesionRef, Ruler, ShiftPoints } from "./measuring.ts";
import type { Location, Method } from "./vocabulary.ts";

/** The brain's plane of symmetry. */
export interface Midline {
  /** In the middle of the brain. */
  readonly point: PatientPoint;
  /** Its unit normal, towards the patient's left. */
  readonly left: Vec3;
}

/** The patient's side. A lesion that lies on both, or too near the midline to tell, is "midline". */
export type Side = "left" | "right" | "midline";

export type Line = readonly [PatientPoint, PatientPoint];

export interface Diameter {
  /** To 0.1 mm. */
  readonly lengthMm: number;
  readonly ends: Line;
}

/** Both lie in one axial slice of the case's grid, at `long.ends[0][2]`. */
export interface Diameters {
  readonly long: Diameter;
  readonly short: Diameter;
  /** Of the two lengths as they are shown, to 1 mm². */
  readonly productMm2: number;
  /** Whether the reader placed them. */
  readonly isDragged: boolean;
}

/** A core with the oedema nearest to it, or an island of whole tumour that has at most one core. */
export interface MeasuredLesion {
  /** "1", or "1a" and "1b" for the cores of the editor's lesion 1. Edits can change it: store `ref` instead. */
  readonly id: string;
  /** "Lesion 1a". */
  readonly name: string;
  readonly ref: LesionRef;
  /** The editor's lesion that it is, or is part of. */
  readonly areaId: number;
  readonly status: LesionRecord["status"];
  /** A voxel inside its core, or without one inside the lesion. */
  readonly centre: PatientPoint;
  /** All its voxels on the case's grid, in order. No two lesions share one. */
  readonly spans: readonly Span[];
  /** Those of all lesions add up to the totals. */
  readonly volumesMl: VolumesMl;
  /** Of the tissue that the method measures. */
  readonly measuredMl: number;
  readonly side: Side;
  /** Whether its island does, oedema included. The borders between lesions in one oedema have no say. */
  readonly crossesMidline: boolean;
  readonly coreCrossesMidline: boolean;
  /** Empty until the reader picks some. */
  readonly locations: readonly Location[];
  /** Right to left, front to back, and foot to head. */
  readonly sizeMm: Vec3;
  /** What `sizeMm`, `side` and `centre` are of. The core includes necrosis. */
  readonly sizeOf: "core" | "whole";
  /** The same of its whole island, which a small core may tell little about. */
  readonly area: { readonly side: Side; readonly sizeMm: Vec3 };
  /** Absent where it has nothing that the method measures. */
  readonly diameters?: Diameters;
  readonly isMeasurable: boolean;
  /** Why not, as a short phrase. */
  readonly whyNotMeasurable?: string;
  /** Whether edits have outdated diameters that the reader had dragged, so that `diameters` are the automatic ones. */
  readonly hasLapsedDiameters: boolean;
}

export interface MidlineShift extends ShiftPoints {
  /** To 0.1 mm. */
  readonly shiftMm: number;
  readonly towards: "left" | "right";
  /** Where the perpendicular from the displaced structure meets the line. */
  readonly footMm: PatientPoint;
}

export interface CaseMeasures {
  readonly grid: Grid;
  readonly volumesMl: VolumesMl;
  readonly cavityMl: number;
  /** Absent without a lesion. */
  readonly side?: Side | "bilateral";
  readonly crossesMidline: boolean;
  /** The one that was used. It differs from the one asked for where the sequences cannot show that. */
  readonly method: Method;
  /** In order of id. */
  readonly lesions: readonly MeasuredLesion[];
  /** Over all measurable lesions. */
  readonly sumOfProductsMm2: number;
  readonly midline: Midline;
  readonly midlineShift?: MidlineShift;
  readonly rulers: readonly Ruler[];
  /** From one acquired slice to the next, in the series that shows the measured tissue. */
  readonly sliceSpacingMm: number;
  /** Sentences that must be shown wherever the figures are. */
  readonly cautions: readonly string[];
}
