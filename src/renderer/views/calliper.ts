import type { Line } from "../../core/measure/measures.ts";

/** A measured line in a view's slice. */
export interface Calliper {
  /** Guides are dashed: the midline that was fitted, and the one that the reader has drawn for a shift. */
  readonly kind: "diameter" | "ruler" | "shift" | "shift-guide" | "midline-guide";
  readonly ends: Line;
  /** It stands beside the end that is farther right. */
  readonly label?: string;
}
