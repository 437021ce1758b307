import type { PatientPoint } from "../../core/geometry/affine.ts";
import { subtract, type Vec3 } from "../../core/geometry/vector.ts";
import type { Role } from "../../core/roles.ts";
import type { ScreenPoint } from "../imaging/markings.ts";
import { display, type Tool } from "../state/display.svelte.ts";
import type { Navigation } from "../state/navigation.svelte.ts";

/** The pointer at one moment of a drag. The press itself is the first, with no movement. */
export interface Stroke {
  readonly point: PatientPoint;
  readonly movedMm: Vec3;
  readonly movedPixels: ScreenPoint;
}

export type Gesture = (stroke: Stroke, view: { navigation: Navigation; role: Role }) => void;

const GESTURES: Record<Tool, Gesture> = {
  crosshair: ({ point }, { navigation }) => navigation.moveTo(point),
  window: ({ movedPixels: [x, y] }, { navigation, role }) => navigation.changeWindow(role, x / 300, y / 400),
  pan: ({ movedMm }, { navigation }) => navigation.pan(movedMm),
  zoom: ({ movedPixels: [, y] }, { navigation }) => navigation.zoomBy(Math.exp(-y / 200)),
};

export const TOOLS: readonly { tool: Tool; key: string; title: string }[] = [
  { tool: "crosshair", key: "C", title: "Crosshair" },
  { tool: "window", key: "W", title: "Window and level" },
  { tool: "pan", key: "P", title: "Pan" },
  { tool: "zoom", key: "Z", title: "Zoom" },
];

/** `instead` takes the place of the crosshair tool. */
export function gestureFor({ button, shiftKey }: PointerEvent, instead?: Gesture): Gesture {
  if (button === 2) return GESTURES.window;
  if (button === 1 || shiftKey) return GESTURES.pan;
  return display.tool === "crosshair" && instead ? instead : GESTURES[display.tool];
}

/** Calls `onStroke` for a press on `element` and for each move until the button is let go. */
export function followDrag(
  press: PointerEvent,
  element: HTMLElement,
  toPatient: (point: ScreenPoint) => PatientPoint,
  onStroke: (stroke: Stroke) => void,
): void {
  const { left, top } = element.getBoundingClientRect();
  let last = press;
  const move = (event: PointerEvent): void => {
    const [from, point] = [last, event].map(({ clientX, clientY }) => toPatient([clientX - left, clientY - top]));
    const movedPixels = [event.clientX - last.clientX, event.clientY - last.clientY] as const;
    last = event;
    onStroke({ point, movedMm: subtract(point, from), movedPixels });
  };
  const dragging = new AbortController();
  element.setPointerCapture(press.pointerId);
  element.addEventListener("pointermove", move, dragging);
  for (const end of ["pointerup", "pointercancel"]) element.addEventListener(end, () => dragging.abort(), dragging);
  move(press);
}

/** Returns a function that turns wheel events into whole notches. A trackpad's small steps add up. */
export function countNotches(): (event: WheelEvent) => number {
  let pixels = 0;
  return ({ deltaY }) => {
    pixels += deltaY;
    if (Math.abs(pixels) < 40) return 0;
    const notches = Math.sign(pixels) * Math.max(1, Math.round(Math.abs(pixels) / 120));
    pixels = 0;
    return notches;
  };
}
