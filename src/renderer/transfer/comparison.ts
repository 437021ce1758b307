import { LABEL } from "../../core/labels.ts";
import type { OtherLabels } from "../../core/transfer/compare-labels.ts";
import type { Marking } from "../imaging/markings.ts";

/** A file's labels beside the case's own. They are not saved with it. */
export interface FileComparison extends OtherLabels {
  readonly fileName: string;
  readonly outsideMl: number;
}

export const COMPARISON_COLOUR = "#35e0ff";

const COLOURS = new Map(Object.values(LABEL).map((label) => [label, COMPARISON_COLOUR]));

export const comparisonMarking = ({ labels }: FileComparison): Marking => ({
  volume: labels,
  colours: COLOURS,
  fillOpacity: 0,
  outlineOpacity: 0.95,
});
