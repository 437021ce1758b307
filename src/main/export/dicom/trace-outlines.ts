/** A corner of pixels. Corner (0, 0) is the top left one of pixel (0, 0). */
export type Corner = readonly [x: number, y: number];

// The headings along pixel borders, clockwise. An outline keeps its inside on the right.
const [RIGHT, DOWN, LEFT, UP] = [0, 1, 2, 3];

/** For each corner, a bit for each heading in which a border leaves it. */
function findBorders(values: Uint8Array, width: number, label: number): Uint8Array {
  const [height, stride] = [values.length / width, width + 1];
  const borders = new Uint8Array(stride * (height + 1));
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      if (values[i] !== label) continue;
      const corner = i + y;
      if (y === 0 || values[i - width] !== label) borders[corner] |= 1 << RIGHT;
      if (x === width - 1 || values[i + 1] !== label) borders[corner + 1] |= 1 << DOWN;
      if (y === height - 1 || values[i + width] !== label) borders[corner + 1 + stride] |= 1 << LEFT;
      if (x === 0 || values[i - 1] !== label) borders[corner + stride] |= 1 << UP;
    }
  }
  return borders;
}

/** The closed paths along the borders, each as the corners at which it turns, from its top left one. */
function followBorders(borders: Uint8Array, stride: number): number[][] {
  const steps = [1, stride, -1, -stride];
  const waiting = borders.slice();
  const paths: number[][] = [];
  for (let corner = 0; corner < waiting.length; corner++) {
    if (waiting[corner] === 0) continue;
    const path = [];
    let [at, heading] = [corner, waiting[corner] & (1 << RIGHT) ? RIGHT : DOWN];
    for (let last = -1; waiting[at] & (1 << heading);) {
      if (heading !== last) path.push(at);
      waiting[at] ^= 1 << heading;
      at += steps[heading];
      last = heading;
      // Turning right where it can, a path never crosses to a pixel that touches only by a corner.
      heading = (last + 1) & 3;
      while (!(borders[at] & (1 << heading))) heading = (heading + 3) & 3;
    }
    paths.push(path);
  }
  return paths;
}

/**
 * One outline for each patch of `label`, along the borders of its pixels, so that it encloses their exact area.
 * A hole is part of that outline, reached by a channel of no width: DICOM's keyhole technique. Outlines within
 * outlines would be filled in by some planning systems and left open by others.
 */
export function traceOutlines(values: Uint8Array, width: number, label: number): Corner[][] {
  const stride = width + 1;
  const borders = findBorders(values, width, label);
  const paths = followBorders(borders, stride);
  const holes = paths.filter(([first, second]) => second - first >= stride);
  for (let [corner] of holes) {
    for (let isOpen = false; !isOpen; corner -= stride) {
      isOpen = borders[corner - stride] !== 0;
      borders[corner] |= 1 << UP;
      borders[corner - stride] |= 1 << DOWN;
    }
  }
  return (holes.length > 0 ? followBorders(borders, stride) : paths).map((path) =>
    path.map((corner) => [corner % stride, Math.floor(corner / stride)]),
  );
}
