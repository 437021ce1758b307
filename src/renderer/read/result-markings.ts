import type { Segmentation } from "../../core/segmentation.ts";
import type { Marking } from "../imaging/markings.ts";
import { display } from "../state/display.svelte.ts";

export function resultMarkings({ labels, disagreement }: Segmentation): Marking[] {
  const { palette, overlayOpacity } = display;
  const markings: Marking[] = [];
  if (display.overlay) {
    markings.push({ volume: labels, colours: palette.labels, fillOpacity: overlayOpacity, outlineOpacity: 0.9 });
  }
  if (display.disagreement) {
    const colours = new Map([[1, palette.disagreement]]);
    markings.push({ volume: disagreement, colours, fillOpacity: 0.8, outlineOpacity: 0 });
  }
  return markings;
}
