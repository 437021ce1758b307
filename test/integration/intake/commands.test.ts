import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { writeSeries } from "../../../src/main/demo/write-series.ts";
import type { Attributes } from "../../../src/main/export/dicom/encode-file.ts";
import { readNiftiFile } from "../../../src/main/intake/nifti/read-file.ts";
import { entryPath } from "../../../src/main/paths.ts";
import { expectSameVolume, filesUnder, smallVolume } from "../../support/intake.ts";
import { saveNifti } from "../../support/nifti-bytes.ts";
import { scratchFolders } from "../../support/scratch.ts";

const scratch = scratchFolders();
const volume = smallVolume();
const cli = (...args: string[]) => spawnSync(process.execPath, [entryPath("cli"), ...args], { encoding: "utf8" });

async function writeStudy(...series: Attributes[]) {
  const folder = scratch();
  for (const [i, attributes] of series.entries()) {
    await writeSeries(join(folder, `${i + 1}`), volume, {
      attributes: { StudyInstanceUID: "2.25.1", SeriesNumber: i + 1, ...attributes },
    });
  }
  return folder;
}

test("inspect lists studies, series, roles and problems, and lets no field drive the terminal", async () => {
  const folder = await writeStudy(
    { SeriesDescription: "T1 post\x1b[2J" },
    { SeriesDescription: "T1" },
    { SeriesDescription: "DWI" },
  );
  rmSync(join(folder, "2", "0004.dcm"));
  const { stdout, status } = cli("inspect", folder);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /Demo, Phantom.*2026-01-15[^]*contrast T1[^]*1 slice is missing[^]*diffusion[^]*1 study in 23 files/,
  );
  expect(stdout).not.toContain("\x1b");
  expect(JSON.parse(cli("inspect", folder, "--json").stdout).studies[0].series).toHaveLength(3);
  expect(cli("inspect", scratch())).toMatchObject({ status: 1, stderr: expect.stringContaining("No DICOM or NIfTI") });
});

test("segment does not go on without a sequence that has a gap, unless it is told to", async () => {
  const folder = await writeStudy(
    ...["T2", "FLAIR", "T1 post"].map((SeriesDescription) => ({ SeriesDescription, EchoTime: undefined })),
  );
  rmSync(join(folder, "3", "0004.dcm"));
  const segment = (...options: string[]) => cli("segment", folder, "--out", scratch(), ...options).stderr;
  expect(segment()).toMatch(/contrast T1, "T1 post", cannot be used. 1 slice is missing.*--t1c none/);
  expect(segment("--t1c", "none")).toMatch(/Not used: series 3 "T1 post".*1 slice is missing[^]*FLAIR: series 2/);
});

test("segment lists the files whose roles it cannot tell", () => {
  const folder = scratch();
  for (const name of ["c_0000.nii", "c_0001.nii"]) saveNifti(join(folder, name));
  expect(cli("segment", folder, "--out", scratch()).stderr).toMatch(/Without a role: "c_0000.nii".*"c_0001.nii"/);
});

test("convert writes what is regular, fit for segmentation or not, and names the rest", async () => {
  const folder = await writeStudy(
    { SeriesDescription: "../../T2" },
    { SeriesDescription: "FLAIR" },
    { Modality: "CT" },
  );
  rmSync(join(folder, "2", "0004.dcm"));
  const out = join(scratch(), "new");
  const { stderr, status } = cli("convert", folder, "--out", out);
  expect(status).toBe(1);
  expect(stderr).toMatch(/Series 2 "FLAIR" is not written. 1 slice is missing/);
  expect(filesUnder(join(out, "..")).map((path) => relative(out, path))).toEqual([
    expect.stringMatching(/^1_[^/]*T2.nii.gz$/),
    "3.nii.gz",
  ]);
  for (const path of filesUnder(out)) expectSameVolume(await readNiftiFile(path), volume);
});

test("convert replaces no file, and adds none when it is run again", async () => {
  const [folder, out] = [await writeStudy({ SeriesDescription: "T2" }), scratch()];
  writeFileSync(join(out, "1_T2.nii.gz"), "someone's work");
  for (const run of [1, 2]) expect([run, cli("convert", folder, "--out", out).status]).toEqual([run, 0]);
  expect(readdirSync(out)).toEqual(["1_T2.nii.gz", "1_T2_copy2.nii.gz"]);
  expect(readFileSync(join(out, "1_T2.nii.gz"), "utf8")).toBe("someone's work");
});

test("convert gives each study a folder, and each volume of a dynamic scan a file", async () => {
  const [folder, out] = [await writeStudy({}), scratch()];
  saveNifti(join(folder, "bold.nii"), { dim: [4, 6, 5, 2, 2] });
  expect(cli("convert", folder, "--out", out).status).toBe(0);
  expect(
    readdirSync(out)
      .map((study) => readdirSync(join(out, study)))
      .sort(),
  ).toEqual([["1.nii.gz"], ["bold_volume_1.nii.gz", "bold_volume_2.nii.gz"]]);
});
