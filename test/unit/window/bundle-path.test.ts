import fc from "fast-check";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { bundlePath, PAGE_URL } from "../../../src/main/window/bundle-path.ts";

test("the page and its assets have files, and other hosts have none", () => {
  expect(bundlePath("bundle", PAGE_URL)).toBe(join("bundle", "index.html"));
  expect(bundlePath("bundle", "app://gliometer/assets/index-B_v.js")).toBe(join("bundle", "assets", "index-B_v.js"));
  expect(bundlePath("bundle", "app://otherhost/index.html")).toBeUndefined();
});

test("no address leads out of the bundle", () => {
  const part = fc.constantFrom("assets/", "..", "/", "\\", "%2e", "%2f", "a", ".", "index.html", "C:", "\n");
  fc.assert(
    fc.property(fc.array(part, { maxLength: 7 }), (parts) => {
      const path = bundlePath("bundle", `app://gliometer/${parts.join("")}`);
      expect(relative("bundle", path ?? "bundle/index.html")).toMatch(/^(index\.html|assets[/\\][^/\\]+)$/);
    }),
    { numRuns: 2000 },
  );
});
