import { parse } from "csv-parse/sync";
import { cpSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { strippedPhantom } from "../../../src/main/demo/acquire.ts";
import { TUMOURS } from "../../../src/main/demo/paint-tumour.ts";
import { makePhantom } from "../../../src/main/demo/phantom.ts";
import { writeCase } from "../../support/cases.ts";
import { gliometer } from "../../support/cli.ts";
import { scratchFolders } from "../../support/scratch.ts";

const newFolder = scratchFolders();

test("a batch goes on past a bad study, sums up in a safe CSV, and resumes", async () => {
  const { t1c, flair } = strippedPhantom(makePhantom({ tumours: TUMOURS.small }));
  const [input, out] = [newFolder(), newFolder()];
  await writeCase(join(input, "=SUM(A1)"), { t1c, flair });
  await writeCase(join(input, "a-lone"), { t1c });
  const batch = () => gliometer("segment", input, "--out", out, "--model", "soresunet");
  const summary = () => parse(readFileSync(join(out, "summary.csv")), { bom: true, columns: true });
  const written = () => statSync(join(out, "SUM_A1", "segmentation.nii.gz")).mtimeMs;

  const first = await batch();
  expect([first.code, first.stderr]).toEqual([1, expect.stringContaining("1 of 2 studies could not be segmented")]);
  const figures = JSON.parse(readFileSync(join(out, "SUM_A1", "measurements.json"), "utf8"));
  expect(summary()).toMatchObject([
    { folder: "SUM_A1", study: "'=SUM(A1)", status: "done", whole_ml: String(figures.volumesMl.whole) },
    { folder: "a-lone", status: "failed", whole_ml: "", notes: expect.stringContaining("At least two") },
  ]);

  const before = written();
  cpSync(join(input, "=SUM(A1)", "flair.nii.gz"), join(input, "a-lone", "flair.nii.gz"));
  expect((await batch()).code).toBe(0);
  expect(written()).toBe(before);
  expect(summary()).toMatchObject([{ status: "done" }, { status: "done", whole_ml: String(figures.volumesMl.whole) }]);

  await writeCase(join(input, "=SUM(A1)"), { flair });
  expect((await batch()).stderr.match(/Finished already/g)).toHaveLength(1);
  expect(written()).toBeGreaterThan(before);

  // A description that only one study has does not turn the batch into a single case.
  renameSync(join(input, "a-lone", "flair.nii.gz"), join(input, "a-lone", "odd.nii.gz"));
  writeFileSync(join(out, "summary.csv"), "my,own\n");
  const { stderr } = await gliometer("segment", input, "--out", out, "--flair", "odd.nii.gz");
  expect(stderr).toMatch(/summary.csv was not written by Gliometer/);
  expect(readFileSync(join(out, "summary.csv"), "utf8")).toBe("my,own\n");
});
