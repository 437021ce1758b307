import { COLOUR_BLIND_PALETTE, STANDARD_PALETTE, type Palette } from "../imaging/palettes.ts";
import { CROSSHAIR_TOOL, LOOKING_TOOLS } from "../views/tools.ts";
import type { ViewTool } from "../views/view-tool.ts";

/** How the reader likes the images shown. It holds nothing of a patient, so it outlives a case. */
class Display {
  /** What the left button does in Read. */
  tool = $state.raw<ViewTool>(CROSSHAIR_TOOL);
  /** What it does in Check, where nothing is drawn or measured. */
  readonly lookingTool = $derived(LOOKING_TOOLS.includes(this.tool) ? this.tool : CROSSHAIR_TOOL);
  dialog = $state<"shortcuts">();
  crosshair = $state(true);
  overlay = $state(true);
  overlayOpacity = $state(0.35);
  disagreement = $state(false);
  colourBlind = $state(false);
  readonly palette: Palette = $derived(this.colourBlind ? COLOUR_BLIND_PALETTE : STANDARD_PALETTE);

  /** A new result is never hidden by what was switched off for the last one. */
  showResult(): void {
    this.tool = CROSSHAIR_TOOL;
    this.overlay = true;
    this.disagreement = false;
  }
}

export const display = new Display();
