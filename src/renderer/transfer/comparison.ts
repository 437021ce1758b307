import type { OtherLabels } from "../../core/transfer/compare-labels.ts";
import type { Marking } from "../imaging/markings.ts";
import { display } from "../state/display.svelte.ts";

/** A file's labels beside the case's own. They are not saved with it. */
export interface FileComparison extends OtherLabels {
  readonly fileName: string;
  readonly outsideMl: number;
}

export const COMPARISON_COLOUR = "#35e0ff";

/** A label that is hidden in the case is hidden in the file too, so that one can be compared at a time. */
export const comparisonMarking = ({ labels }: FileComparison): Marking => ({
  volume: labels,
  colours: new Map([...display.shownColours.keys()].map((label) => [label, COMPARISON_COLOUR])),
  fillOpacity: 0,
  outlineOpacity: 0.95,
});
