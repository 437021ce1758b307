import fc from "fast-check";
import { expect, test } from "vitest";
import { placeWindow } from "../../../src/main/window/window-place.ts";

const LAPTOP = { x: 0, y: 25, width: 1280, height: 695 };
const MONITOR = { x: -2560, y: 0, width: 2560, height: 1440 };

test("the first window fits a small screen, and lies in the middle of a large one", () => {
  expect(placeWindow([LAPTOP, MONITOR])).toEqual(LAPTOP);
  expect(placeWindow([MONITOR])).toEqual({ x: -2000, y: 270, width: 1440, height: 900 });
});

test("a window stays across two screens, and comes to the one that is left", () => {
  const across = { x: -900, y: 30, width: 1100, height: 650 };
  expect(placeWindow([LAPTOP, MONITOR], across)).toEqual(across);
  expect(placeWindow([LAPTOP], across)).toEqual({ ...across, x: 0 });
});

test("wherever it was, all of it is on the screen", () => {
  const place = fc.integer({ min: -5000, max: 5000 });
  const side = fc.integer({ min: 1024, max: 5000 });
  fc.assert(
    fc.property(fc.record({ x: place, y: place, width: side, height: side }), (last) => {
      const { x, y, width, height } = placeWindow([MONITOR], last);
      expect([x >= -2560, y >= 0, x + width <= 0, y + height <= 1440]).not.toContain(false);
    }),
  );
});
