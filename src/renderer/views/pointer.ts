import { subtract } from "../../core/geometry/vector.ts";
import type { Frame, Pointer, ViewTool } from "./view-tool.ts";

export function pointerOf(event: MouseEvent, element: Element, frame: Frame, last = event): Pointer {
  const { left, top } = element.getBoundingClientRect();
  const [from, point] = [last, event].map(({ clientX, clientY }) => frame.toPatient([clientX - left, clientY - top]));
  return {
    frame,
    point,
    movedMm: subtract(point, from),
    movedPixels: [event.clientX - last.clientX, event.clientY - last.clientY],
    ctrlKey: event.ctrlKey || event.metaKey,
    altKey: event.altKey,
  };
}

/** Gives a tool the press and the rest of its drag, all in the slice where it began. */
export function followDrag(press: PointerEvent, element: HTMLElement, frame: Frame, tool: ViewTool): void {
  const drag = tool.press(pointerOf(press, element, frame));
  if (!drag) return;
  let last = press;
  const dragging = new AbortController();
  const move = (event: PointerEvent): void => {
    drag.move?.(pointerOf(event, element, frame, last));
    last = event;
  };
  const release = (): void => {
    dragging.abort();
    drag.release?.(pointerOf(last, element, frame));
  };
  element.setPointerCapture(press.pointerId);
  element.addEventListener("pointermove", move, dragging);
  // On the window, as a view that is taken off the screen in mid-drag hears no more.
  for (const end of ["pointerup", "pointercancel"]) window.addEventListener(end, release, dragging);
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
