import type { Volume } from "../image/volume.ts";

/** A canvas's path and a PDF's have these. */
export interface Pen {
  moveTo(x: number, y: number): unknown;
  lineTo(x: number, y: number): unknown;
  rect(x: number, y: number, width: number, height: number): unknown;
}

/**
 * The edge and the area of one value in a slice, where pixel (x, y) reaches from x to x + 1 and from y to y + 1.
 * `inset` moves the edge inwards, so that both edges show where two values meet.
 */
export function traceValue(
  { grid, data }: Volume<Uint8Array>,
  value: number,
  { edge, area, inset = 0 }: { edge: Pen; area?: Pen; inset?: number },
): void {
  const [width, height] = grid.size;
  const inside = (x: number, y: number): boolean => x >= 0 && x < width && data[y * width + x] === value;
  const line = (x: number, y: number, dx: number, dy: number): void => {
    edge.moveTo(x, y);
    edge.lineTo(x + dx, y + dy);
  };
  for (let y = 0; y <= height; y++) {
    for (let x = 0, runStart = 0; x <= width; x++) {
      const here = inside(x, y);
      const inwards = here ? inset : -inset;
      if (here !== inside(x, y - 1)) line(x, y + inwards, 1, 0);
      if (here === inside(x - 1, y)) continue;
      line(x + inwards, y, 0, 1);
      if (here) runStart = x;
      else area?.rect(runStart, y, x - runStart, 1);
    }
  }
}
