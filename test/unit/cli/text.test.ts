import fc from "fast-check";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { safeFileName } from "../../../src/main/cli/file-name.ts";
import { safeText } from "../../../src/main/cli/output.ts";

test("any text becomes one visible file name", () => {
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom(..."./\\- a") })), (text) => {
      const name = safeFileName(text);
      expect(basename(name)).toBe(name);
      expect(name).toMatch(/^[\p{L}\p{N}_][\p{L}\p{N}._-]*$/u);
    }),
  );
  expect(["BraTS-01_a", "Müller 山田", "../..", "NUL.txt"].map(safeFileName)).toEqual([
    "BraTS-01_a",
    "Müller_山田",
    "_",
    "_NUL.txt",
  ]);
});

test("a DICOM field cannot drive the terminal", () => {
  expect(safeText("Ünal\u001b[2J\n\u202Eab")).toBe("Ünal\uFFFD[2J\uFFFD\uFFFDab");
});
