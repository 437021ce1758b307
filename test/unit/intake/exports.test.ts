import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { writeSeries } from "../../../src/main/demo/write-series.ts";
import { scanInput } from "../../../src/main/intake/index.ts";
import { expectSameVolume, loadOnly, ONE_SERIES, rewrite, smallVolume } from "../../support/intake.ts";
import { scratchFolders } from "../../support/scratch.ts";

const scratch = scratchFolders();
const volume = smallVolume();
const replace = (from: string | RegExp, to: string) => (bytes: Buffer) =>
  Buffer.from(bytes.toString("latin1").replaceAll(from, to), "latin1");

test("zip entries that share a name are all read", async () => {
  const paths = await writeSeries(scratch(), volume);
  const zip = join(scratch(), "study.zip");
  writeFileSync(zip, zipSync(Object.fromEntries(paths.map((path, i) => [`image${i}.dcm`, readFileSync(path)]))));
  rewrite(zip, replace(/image\d/g, "images"));
  expectSameVolume(await loadOnly(zip), volume);
});

test("a name in no declared character set is read as Latin-1", async () => {
  const folder = scratch();
  for (const path of await writeSeries(folder, volume, { attributes: { PatientName: "Mxller" } })) {
    rewrite(path, (bytes) => replace("Mxller", "Müller")(replace("ISO_IR 192", " ".repeat(10))(bytes)));
  }
  expect((await scanInput([folder])).listing.studies[0].patient.name).toBe("Müller");
});

test("nameless studies that share a UID but not a date are kept apart", async () => {
  const folder = scratch();
  for (const StudyDate of ["20200101", "20230505"]) {
    const attributes = { ...ONE_SERIES, PatientName: "", PatientID: "", StudyDate };
    await writeSeries(join(folder, StudyDate), volume, { attributes });
  }
  expect(new Set((await scanInput([folder])).listing.studies.map(({ patient }) => patient.key)).size).toBe(2);
});

test.runIf(process.platform === "linux")("a folder whose name is not UTF-8 is named as such", async () => {
  const folder = scratch();
  mkdirSync(Buffer.from(join(folder, "Schädel"), "latin1"));
  expect((await scanInput([folder])).listing.problems).toEqual([expect.stringContaining("not in UTF-8")]);
});
