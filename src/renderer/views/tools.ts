import type { Pointer, ViewTool } from "./view-tool.ts";

/** A tool that does the same at the press and at each move. */
const dragTool = (cursor: string, move: (pointer: Pointer) => void): ViewTool => ({
  cursor,
  press(pointer) {
    move(pointer);
    return { move };
  },
});

export const CROSSHAIR_TOOL = dragTool("crosshair", ({ frame, point }) => frame.navigation.moveTo(point));

export const WINDOW_TOOL = dragTool("all-scroll", ({ frame, movedPixels: [x, y] }) =>
  frame.navigation.changeWindow(frame.picture, x / 300, y / 400),
);

export const PAN_TOOL = dragTool("grab", ({ frame, movedMm }) => frame.navigation.pan(movedMm));

export const ZOOM_TOOL = dragTool("zoom-in", ({ frame, movedPixels: [, y] }) =>
  frame.navigation.zoomBy(Math.exp(-y / 200)),
);

export const LOOKING_TOOLS = [CROSSHAIR_TOOL, WINDOW_TOOL, PAN_TOOL, ZOOM_TOOL];

export function toolForButton({ button, shiftKey }: MouseEvent, chosen: ViewTool): ViewTool {
  if (button === 2) return WINDOW_TOOL;
  return button === 1 || shiftKey ? PAN_TOOL : chosen;
}
