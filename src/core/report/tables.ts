import type { ChangeTable } from "../follow-up/summary.ts";
import { LABEL_NAMES } from "../imaging/labels.ts";
import { LABEL, REGION_NAMES, REGIONS } from "../labels.ts";
import * as measure from "../measure/index.ts";
import { capitalised, listed, readableDate } from "../text.ts";
import { formatVolume, NOT_ASSESSABLE } from "../volumes.ts";
import { distance } from "../geometry/vector.ts";

/** The cells are formatted by the functions that the window uses. */
export interface Table {
  /** Figures stand to the right and are never wrapped. Columns of words share the room that is left. */
  readonly columns: readonly { readonly title: string; readonly holds: "names" | "words" | "figures" }[];
  readonly rows: readonly { readonly cells: readonly string[]; readonly isStrong?: boolean }[];
}

const SHORT_NAMES = { ...REGION_NAMES, oedema: LABEL_NAMES.get(LABEL.oedema) ?? "" };

const figures = (title: string) => ({ title, holds: "figures" }) as const;
const NONE = "–";

/** In front, so that the figures stay in line. */
const marked = (isMarked: boolean, mark: string, text: string): string => (isMarked ? `${mark} ${text}` : text);

export const volumeTable = ({ volumesMl, cavityMl }: measure.CaseMeasures): Table => ({
  columns: [{ title: "", holds: "words" }, figures("")],
  rows: [
    ...REGIONS.map((region) => ({
      cells: [SHORT_NAMES[region], formatVolume(volumesMl[region])],
      isStrong: region === "core" || region === "whole",
    })),
    ...(cavityMl > 0 ? [{ cells: [LABEL_NAMES.get(LABEL.cavity) ?? "", formatVolume(cavityMl)] }] : []),
  ],
});

const REGION_HEADS = {
  enhancing: "Enhancing",
  nonEnhancingCore: "Non-enh.\ncore",
  oedema: "T2/FLAIR",
  core: "Core",
  whole: "Whole",
};

export function lesionTable({ lesions, volumesMl }: measure.CaseMeasures): Table {
  const regions = REGIONS.filter((region) => volumesMl[region] !== NOT_ASSESSABLE);
  const hasCores = lesions.some(({ sizeOf }) => sizeOf === "core");
  const cellsOf = ({ diameters, ...lesion }: measure.MeasuredLesion): string[] => [
    lesion.id,
    capitalised(measure.formatPlace(lesion)) + (lesion.crossesMidline ? " ‡" : ""),
    marked(hasCores && lesion.sizeOf === "whole", "§", measure.formatSize(lesion)),
    ...regions.map((region) => (lesion.volumesMl[region] === 0 ? NONE : formatVolume(lesion.volumesMl[region]))),
    diameters ? marked(diameters.isDragged, "†", measure.formatDiameters(diameters)) : NONE,
    diameters ? marked(!lesion.isMeasurable, "*", measure.formatProduct(diameters.productMm2)) : NONE,
  ];
  return {
    columns: [
      { title: "No.", holds: "names" },
      { title: "Site", holds: "words" },
      figures(`Size\n${measure.SIZE_ORDER}`),
      ...regions.map((region) => figures(REGION_HEADS[region])),
      figures("RANO\ndiameters"),
      figures("Product"),
    ],
    rows: lesions.map((lesion) => ({ cells: cellsOf(lesion) })),
  };
}

/** What stands under the table of lesions. */
export function lesionFootnote(measures: measure.CaseMeasures): string {
  const { lesions, method, sumOfProductsMm2, rulers } = measures;
  const { leastMm, leastSlices } = measure.MEASURABLE;
  const lengths = rulers.map(({ plane, endsMm }) => `${measure.formatLength(distance(...endsMm))} (${plane})`);
  const sizes = new Set(lesions.map(({ sizeOf }) => sizeOf));
  const parts = [
    measure.formatMethod(method),
    sumOfProductsMm2 > 0 && `Sum of products of measurable lesions: ${measure.formatProduct(sumOfProductsMm2)}.`,
    sizes.has("core") ? "Size is of the core, necrosis included." : "Size is of the whole lesion.",
    sizes.size > 1 && "§\u00a0Of the whole lesion.",
    lesions.some(({ diameters, isMeasurable }) => diameters && !isMeasurable) &&
      `*\u00a0Not measurable (needs ${leastMm} × ${leastMm} mm on ${leastSlices} slices).`,
    lesions.some(({ diameters }) => diameters?.isDragged) && "†\u00a0Placed by the reader.",
    lesions.some(({ crossesMidline }) => crossesMidline) &&
      "‡\u00a0It, or its T2/FLAIR abnormality, crosses the brain's midline plane, by spread or by mass effect.",
    lengths.length > 0 && `The reader's rulers: ${listed(lengths)}.`,
  ];
  return parts.filter(Boolean).join(" ");
}

export const changeTable = ({ columns, rows }: ChangeTable): Table => ({
  columns: [
    { title: "", holds: "words" },
    figures("This study"),
    ...columns.flatMap(({ title, date }) => [figures(`${title}\n${readableDate(date)}`), figures("Change")]),
  ],
  rows: rows.map(({ title, now, earlier }) => ({
    cells: [title, now, ...earlier.flatMap(({ figure, change }) => [figure, change || NONE])],
  })),
});
