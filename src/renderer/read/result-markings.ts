import type { Segmentation } from "../../core/segmentation.ts";
import type { Marking } from "../imaging/markings.ts";
import { display } from "../state/display.svelte.ts";

export function resultMarkings({ labels, disagreement }: Segmentation): Marking[] {
  const { overlayStyle: style, overlayOpacity } = display;
  const markings: Marking[] = [];
  if (display.isPeeking) return markings;
  if (display.overlay) {
    const fillOpacity = style === "outline" ? 0 : overlayOpacity;
    markings.push({
      volume: labels,
      colours: display.shownColours,
      fillOpacity,
      outlineOpacity: style === "fill" ? 0 : 0.9,
    });
  }
  if (display.disagreement) {
    const colours = new Map([[1, display.palette.disagreement]]);
    markings.push({ volume: disagreement, colours, fillOpacity: 0.45, outlineOpacity: 0.9 });
  }
  return markings;
}
