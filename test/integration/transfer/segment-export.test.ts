import { parse } from "csv-parse/sync";
import { readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { strippedPhantom } from "../../../src/main/demo/acquire.ts";
import { TUMOURS } from "../../../src/main/demo/paint-tumour.ts";
import { makePhantom } from "../../../src/main/demo/phantom.ts";
import { writePhantomStudy } from "../../../src/main/demo/write-study.ts";
import { writeCase } from "../../support/cases.ts";
import { gliometer, gliometerJson } from "../../support/cli.ts";
import { DICOM_FILES, figuresIn, filesIn, PLAIN_FILES, STL_FILES } from "../../support/export-case.ts";
import { scratchFolders } from "../../support/scratch.ts";

const newFolder = scratchFolders();
const phantom = makePhantom({ tumours: TUMOURS.small });
const input = newFolder();
const { t1c, flair } = strippedPhantom(phantom);
const nifti = await writeCase(join(input, "nifti"), { t1c, flair });
const attributes = { PatientName: "Secret^Name", PatientID: "SECRET-1" };
await writePhantomStudy(join(input, "dicom"), phantom, { roles: ["t1c", "flair"], attributes });

test.each([
  ["pdf,dcm", /no format "dcm"/],
  ["pdf,sr", /made from NIfTI files.*Leave out sr\./],
])("--export %s of a NIfTI study is refused before any image is read", async (formats, message) => {
  const out = newFolder();
  const { code, stderr } = await gliometer("segment", nifti, "--out", out, "--export", formats);
  expect([code, stderr, filesIn(out)]).toEqual([1, expect.stringMatching(message), []]);
  expect(stderr).not.toContain("Reading");
});

test("a mixed batch exports what it can, resumes, and leaves no earlier export beside new labels", async () => {
  const out = newFolder();
  const batch = (formats: string) =>
    gliometer("segment", input, "--out", out, "--model", "soresunet", "--export", formats);
  const first = await batch("seg,rtstruct,sr,pdf,csv,stl");
  expect([first.code, first.stderr.match(/Segmenting/g)?.length]).toEqual([1, 1]);
  expect(first.stderr + filesIn(out).join()).not.toMatch(/secret/i);
  const folder = join(
    out,
    filesIn(out).find((name) => name.startsWith("study-"))!,
  );
  expect(filesIn(folder)).toEqual(
    [...DICOM_FILES, ...PLAIN_FILES, ...STL_FILES, "measurements.csv", "report.pdf"].sort(),
  );
  const summary = join(out, "summary.csv");
  expect(statSync(summary).mode).toBe(statSync(join(folder, "measurements.json")).mode);
  expect(parse(readFileSync(summary), { bom: true, columns: true })).toMatchObject([
    { status: "failed", notes: expect.stringContaining("no DICOM export") },
    { status: "done", sum_of_products_mm2: String(figuresIn(folder).measures.sumOfProductsMm2) },
  ]);

  const second = await batch("all");
  expect([second.code, second.stderr.match(/Finished already/g)?.length], second.stderr).toEqual([0, 1]);
  expect(filesIn(join(out, "nifti"))).toContain("report.pdf");

  rmSync(join(folder, "measurements.csv"));
  const third = await batch("csv");
  expect(third.stderr.match(/Finished already/g)).toHaveLength(1);
  expect(third.stderr).toContain("Removed with the earlier results: seg.dcm");
  expect(filesIn(folder)).toEqual(["measurements.csv", ...PLAIN_FILES]);

  const { files } = await gliometerJson("segment", nifti, "--out", join(out, "nifti"), "--model", "iresunet3plus");
  expect(filesIn(join(out, "nifti"))).toEqual(PLAIN_FILES);
  expect(files).toHaveLength(2);
});
