import { COLOUR_BLIND_PALETTE, STANDARD_PALETTE, type Palette } from "../imaging/palettes.ts";

/** What the left mouse button does. */
export type Tool = "crosshair" | "window" | "pan" | "zoom";

/** How the reader likes the images shown. It holds nothing of a patient, so it outlives a case. */
class Display {
  tool = $state<Tool>("crosshair");
  crosshair = $state(true);
  overlay = $state(true);
  overlayOpacity = $state(0.35);
  disagreement = $state(false);
  colourBlind = $state(false);
  readonly palette: Palette = $derived(this.colourBlind ? COLOUR_BLIND_PALETTE : STANDARD_PALETTE);

  /** A new result is never hidden by what was switched off for the last one. */
  showResult(): void {
    this.overlay = true;
    this.disagreement = false;
  }
}

export const display = new Display();
