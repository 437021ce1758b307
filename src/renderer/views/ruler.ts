import { distance } from "../../core/geometry/vector.ts";
import type { Ruler } from "../state/rulers.svelte.ts";
import type { Frame, Pointer, ViewTool } from "./view-tool.ts";

const GRIP_PIXELS = 7;
const COLOUR = "#4cc2ff";

/** The ruler with an end under the pointer, and its other end. */
function gripped({ frame, point }: Pointer): { ruler?: Ruler; fixed: Pointer["point"] } {
  for (const ruler of frame.navigation.rulers.inSlice(frame.plane, frame.depthMm)) {
    const end = ruler.ends.findIndex((at) => distance(at, point) * frame.pixelsPerMm < GRIP_PIXELS);
    if (end >= 0) return { ruler, fixed: ruler.ends[1 - end] };
  }
  return { fixed: point };
}

/** A drag draws a ruler or moves an end of one. Bringing its ends together removes it. */
export const RULER_TOOL: ViewTool = {
  press(pointer) {
    const { navigation, plane, pixelsPerMm } = pointer.frame;
    const grip = gripped(pointer);
    return {
      move({ point }) {
        const isLong = distance(grip.fixed, point) * pixelsPerMm > GRIP_PIXELS;
        const next: Ruler | undefined = isLong ? { plane, ends: [grip.fixed, point] } : undefined;
        navigation.rulers.replace(grip.ruler, next);
        grip.ruler = next;
      },
    };
  },
};

export const rulerLength = ({ ends }: Ruler): string => `${distance(...ends).toFixed(1)} mm`;

export function drawRulers(context: CanvasRenderingContext2D, { navigation, plane, depthMm, toCanvas }: Frame): void {
  const path = new Path2D();
  for (const { ends } of navigation.rulers.inSlice(plane, depthMm)) {
    const [[x0, y0], [x1, y1]] = ends.map(toCanvas);
    const toTick = 5 / Math.hypot(x1 - x0, y1 - y0);
    const [dx, dy] = [(y0 - y1) * toTick, (x1 - x0) * toTick];
    const tick = (x: number, y: number): string => `M${x - dx} ${y - dy}l${2 * dx} ${2 * dy}`;
    path.addPath(new Path2D(`M${x0} ${y0}L${x1} ${y1}${tick(x0, y0)}${tick(x1, y1)}`));
  }
  Object.assign(context, { strokeStyle: "#000a", lineWidth: 3.5, lineCap: "round" }).stroke(path);
  Object.assign(context, { strokeStyle: COLOUR, lineWidth: 1.5 }).stroke(path);
}
