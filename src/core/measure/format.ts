import { listed } from "../text.ts";
import type { CaseMeasures, Diameters, MeasuredLesion, MidlineShift } from "./measures.ts";
import { LOCATION_NAMES, METHOD_NAMES, type Method } from "./vocabulary.ts";

export const formatLength = (lengthMm: number): string => `${lengthMm.toFixed(1)} mm`;

export const formatProduct = (productMm2: number): string => `${productMm2.toFixed(0)} mm²`;

/** "42.1 × 30.4 mm". */
export const formatDiameters = ({ long, short }: Diameters): string =>
  `${long.lengthMm.toFixed(1)} × ${formatLength(short.lengthMm)}`;

/** The order of `formatSize`: anteroposterior, transverse, craniocaudal. */
export const SIZE_ORDER = "AP × TR × CC";

/** "52 × 41 × 38 mm". */
export const formatSize = ({ sizeMm: [across, along, up] }: Pick<MeasuredLesion, "sizeMm">): string =>
  `${[along, across, up].map((lengthMm) => lengthMm.toFixed(0)).join(" × ")} mm`;

/** Nothing where it would repeat the lesion's own size. */
export const formatAreaSize = (lesion: MeasuredLesion): string | undefined =>
  formatSize(lesion.area) === formatSize(lesion) ? undefined : formatSize(lesion.area);

/** "left frontal and insular", or "left" until a location has been picked. */
export const formatPlace = ({ side, locations }: MeasuredLesion): string =>
  `${side} ${listed(locations.map((location) => LOCATION_NAMES[location]))}`.trim();

/** Nothing where the lesion keeps to its side. */
export function formatCrossing({ crossesMidline, coreCrossesMidline, sizeOf }: MeasuredLesion): string | undefined {
  if (!crossesMidline) return undefined;
  return coreCrossesMidline || sizeOf === "whole" ? "crosses the midline" : "T2/FLAIR abnormality crosses the midline";
}

export const formatMeasurable = ({ isMeasurable, whyNotMeasurable }: MeasuredLesion): string =>
  isMeasurable ? "measurable" : `not measurable by RANO: ${whyNotMeasurable}`;

/** "6.2 mm to the left". */
export const formatShift = ({ shiftMm, towards }: MidlineShift): string =>
  shiftMm === 0 ? formatLength(0) : `${formatLength(shiftMm)} to the ${towards}`;

export const formatMethod = (method: Method): string => `RANO diameters are of the ${METHOD_NAMES[method]}.`;

/** "left", "bilateral", or "right, crossing the midline". */
export const formatSide = ({ side, crossesMidline }: CaseMeasures): string | undefined =>
  side && `${side}${crossesMidline ? ", crossing the midline" : ""}`;

export const formatLapse = ({ name }: MeasuredLesion): string =>
  `${name} was edited after its diameters were dragged, so they have been measured afresh.`;
