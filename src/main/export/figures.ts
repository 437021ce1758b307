import type { PatientPoint } from "../../core/geometry/affine.ts";
import { distance, perAxis, type Vec3 } from "../../core/geometry/vector.ts";
import type { CaseMeasures, Diameters, MeasuredLesion, MidlineShift } from "../../core/measure/index.ts";

type Ends = readonly Vec3[];

interface DiameterFigures {
  readonly longMm: number;
  readonly shortMm: number;
  readonly productMm2: number;
  readonly placedByReader: boolean;
  readonly longEndsLpsMm: Ends;
  readonly shortEndsLpsMm: Ends;
}

type LesionFacts = "id" | "status" | "volumesMl" | "side" | "crossesMidline" | "coreCrossesMidline" | "locations";

export interface LesionFigures extends Pick<MeasuredLesion, LesionFacts | "sizeOf" | "isMeasurable"> {
  readonly centreLpsMm: Vec3;
  readonly sizeMm: Record<"ap" | "tr" | "cc", number>;
  readonly diameters?: DiameterFigures;
  readonly whyNotMeasurable?: string;
}

/** `measures` of measurements.json. Programs read it, so each field is spelt out here and none comes along unasked. */
export interface Figures extends Pick<CaseMeasures, "method" | "side" | "crossesMidline" | "sumOfProductsMm2"> {
  readonly lesions: readonly LesionFigures[];
  readonly midlineShift?: Pick<MidlineShift, "shiftMm" | "towards">;
  readonly rulers: readonly { readonly lengthMm: number; readonly endsLpsMm: Ends }[];
  readonly sliceSpacingMm: number;
  readonly cautions: readonly string[];
}

const tenths = (mm: number): number => +mm.toFixed(1);
export const roundPoint = (point: PatientPoint): Vec3 => perAxis((i) => tenths(point[i]));

const diameterFigures = ({ long, short, productMm2, isDragged }: Diameters): DiameterFigures => ({
  longMm: long.lengthMm,
  shortMm: short.lengthMm,
  productMm2,
  placedByReader: isDragged,
  longEndsLpsMm: long.ends.map(roundPoint),
  shortEndsLpsMm: short.ends.map(roundPoint),
});

const lesionFigures = (lesion: MeasuredLesion): LesionFigures => ({
  id: lesion.id,
  status: lesion.status,
  centreLpsMm: roundPoint(lesion.centre),
  volumesMl: lesion.volumesMl,
  side: lesion.side,
  crossesMidline: lesion.crossesMidline,
  coreCrossesMidline: lesion.coreCrossesMidline,
  locations: lesion.locations,
  sizeOf: lesion.sizeOf,
  sizeMm: { ap: tenths(lesion.sizeMm[1]), tr: tenths(lesion.sizeMm[0]), cc: tenths(lesion.sizeMm[2]) },
  diameters: lesion.diameters && diameterFigures(lesion.diameters),
  isMeasurable: lesion.isMeasurable,
  whyNotMeasurable: lesion.whyNotMeasurable,
});

export const figuresOf = ({ midlineShift: shift, ...measures }: CaseMeasures): Figures => ({
  method: measures.method,
  side: measures.side,
  crossesMidline: measures.crossesMidline,
  sumOfProductsMm2: measures.sumOfProductsMm2,
  lesions: measures.lesions.map(lesionFigures),
  midlineShift: shift && { shiftMm: shift.shiftMm, towards: shift.towards },
  rulers: measures.rulers.map(({ endsMm }) => ({
    lengthMm: tenths(distance(...endsMm)),
    endsLpsMm: endsMm.map(roundPoint),
  })),
  sliceSpacingMm: +measures.sliceSpacingMm.toFixed(2),
  cautions: measures.cautions,
});
