import type { Rectangle } from "electron";
import { clamp } from "../../core/geometry/vector.ts";

export const SMALLEST = { width: 1024, height: 640 };
const FIRST = { width: 1440, height: 900 };

const overlap = (a: Rectangle, b: Rectangle): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

/**
 * Where the window opens: where it was, if the screens still show all of that; else whole on the screen that shows most
 * of it, or in the middle of the first. `areas` are the screens' work areas.
 */
export function placeWindow(areas: readonly Rectangle[], last?: Rectangle): Rectangle {
  const shares = areas.map((area) => (last ? overlap(area, last) : 0));
  if (last && shares.reduce((sum, share) => sum + share) === last.width * last.height) return last;
  const most = Math.max(...shares);
  const area = areas[shares.indexOf(most)];
  const width = clamp((last ?? FIRST).width, SMALLEST.width, area.width);
  const height = clamp((last ?? FIRST).height, SMALLEST.height, area.height);
  const [roomX, roomY] = [area.width - width, area.height - height];
  const [x, y] = last && most > 0 ? [last.x - area.x, last.y - area.y] : [roomX >> 1, roomY >> 1];
  return { x: area.x + clamp(x, 0, roomX), y: area.y + clamp(y, 0, roomY), width, height };
}
