import { join } from "node:path";
import { expect, test } from "vitest";
import { fromAnotherStudy } from "../../../src/core/notice.ts";
import { makePhantom } from "../../../src/main/demo/phantom.ts";
import { writePhantomStudy } from "../../../src/main/demo/write-study.ts";
import { gliometer, gliometerJson } from "../../support/cli.ts";
import { scratchFolders } from "../../support/scratch.ts";

const newFolder = scratchFolders();

test("series of two studies are combined only when named, with a note, and those of two patients never", async () => {
  const [phantom, input] = [makePhantom(), newFolder()];
  const [first, later, other] = ["first", "later", "other"].map((name) => join(input, name));
  await writePhantomStudy(first, phantom, { roles: ["t1c"] });
  await writePhantomStudy(later, phantom, { roles: ["flair"], attributes: { StudyDate: "20260601" } });
  await writePhantomStudy(other, phantom, { roles: ["flair"], attributes: { PatientID: "OTHER" } });

  expect((await gliometer("segment", input, "--out", newFolder())).stderr).toMatch(/3 of 3 studies could not/);
  const mixed = await gliometer("segment", "--t1c", first, "--flair", other, "--out", newFolder());
  expect([mixed.code, mixed.stderr]).toEqual([1, expect.stringMatching(/patient/)]);
  const { notes } = await gliometerJson("segment", "--t1c", first, "--flair", later, "--out", newFolder());
  expect(notes).toContain(fromAnotherStudy("flair"));
});
