import { expect, test } from "vitest";
import { Changes } from "../../../src/core/measure/changes.ts";

test("decisions take their turn among the edits of the contours", () => {
  const changes = new Changes();
  changes.note({}, { method: "whole" }, 0);
  changes.note({ method: "whole" }, { method: "whole", rulers: [] }, 1);
  const names = (kind: "undo" | "redo", ...edits: number[]) => edits.map((count) => changes.retrace(kind, count)?.name);
  expect(names("undo", 2, 1, 1, 0, 0)).toEqual([undefined, "Rulers", undefined, "Method", undefined]);
  expect(names("redo", 0, 0, 1, 1)).toEqual(["Method", undefined, "Rulers", undefined]);
});

test("an undo restores only what the decision changed, and a new decision ends the redo", () => {
  const changes = new Changes();
  expect(changes.note({ method: "whole" }, { method: "whole", rulers: undefined }, 0)).toBe(false);
  changes.note({ method: "whole" }, { method: "whole", rulers: [] }, 0);
  expect(changes.retrace("undo", 0)!.undo).toStrictEqual({ rulers: undefined });
  changes.note({}, { located: [] }, 0);
  expect(changes.next("redo", 0)).toBeUndefined();
});
