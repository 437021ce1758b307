import type { Diameters } from "../../core/measure/measures.ts";
import type { Frame } from "../views/view-tool.ts";
import { diameterCallipers } from "./callipers.ts";

/** Bare lines, for a view in which they cannot be dragged. */
export function drawDiameters(context: CanvasRenderingContext2D, frame: Frame, diameters: Diameters): void {
  const path = new Path2D();
  for (const { ends } of diameterCallipers({ id: "", diameters }, frame)) {
    path.moveTo(...frame.toCanvas(ends[0]));
    path.lineTo(...frame.toCanvas(ends[1]));
  }
  Object.assign(context, { strokeStyle: "#000a", lineWidth: 3, lineCap: "round" }).stroke(path);
  Object.assign(context, { strokeStyle: "white", lineWidth: 1.25 }).stroke(path);
}
