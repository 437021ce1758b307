import { COLOUR_BLIND_PALETTE, STANDARD_PALETTE, without, type Palette } from "../../core/imaging/palettes.ts";
import { toggled } from "../../core/lists.ts";
import { CROSSHAIR_TOOL, LOOKING_TOOLS } from "../views/tools.ts";
import type { ViewTool } from "../views/view-tool.ts";

export const LAYOUTS = ["planes", "surface", "sequences"] as const;
export const OVERLAY_STYLES = ["outline", "fill", "both"] as const;

/** How the reader likes the images shown. It holds nothing of a patient, so it outlives a case. */
class Display {
  /** What the left button does in Read. */
  tool = $state.raw<ViewTool>(CROSSHAIR_TOOL);
  /** What it does in Check, where nothing is drawn or measured. */
  readonly lookingTool = $derived(LOOKING_TOOLS.includes(this.tool) ? this.tool : CROSSHAIR_TOOL);
  layout = $state<(typeof LAYOUTS)[number]>("planes");
  crosshair = $state(true);
  /** Whether Read's panel shows the measurements, and not what corrects the contours. */
  isMeasuring = $state(false);
  diameters = $state(true);

  overlay = $state(true);
  overlayStyle = $state<(typeof OVERLAY_STYLES)[number]>("both");
  overlayOpacity = $state(0.3);
  /** While a key is held to look under the overlay. */
  isPeeking = $state(false);
  disagreement = $state(false);
  colourBlind = $state(false);
  #hiddenLabels = $state.raw<readonly number[]>([]);

  readonly palette: Palette = $derived(this.colourBlind ? COLOUR_BLIND_PALETTE : STANDARD_PALETTE);
  readonly shownColours: Palette["labels"] = $derived(without(this.palette.labels, this.#hiddenLabels));

  toggleLabel(label: number): void {
    this.#hiddenLabels = toggled(this.#hiddenLabels, label);
  }

  /** A new result is never hidden by what was switched off for the last one. */
  showResult(): void {
    this.tool = CROSSHAIR_TOOL;
    this.isMeasuring = false;
    this.overlay = this.diameters = true;
    this.#hiddenLabels = [];
    this.disagreement = false;
  }
}

export const display = new Display();
