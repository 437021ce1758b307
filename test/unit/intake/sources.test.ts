import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  linkSync,
  mkdirSync,
  readdirSync,
  renameSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeSeries } from "../../../src/main/demo/write-series.ts";
import type { Attributes } from "../../../src/main/export/dicom/encode-file.ts";
import { chooseSources, loadSeries, scanInput, seriesIdsAt, type Catalogue } from "../../../src/main/intake/index.ts";
import { expectSameVolume, loadOnly, rewrite, scanOnly, smallVolume, zipFolder } from "../../support/intake.ts";
import { saveNifti } from "../../support/nifti-bytes.ts";
import { scratchFolders } from "../../support/scratch.ts";

const scratch = scratchFolders();
const volume = smallVolume();

async function tidy() {
  const folder = scratch();
  return { folder, paths: await writeSeries(join(folder, "a", "b"), volume) };
}

const onPosix = test.skipIf(process.platform === "win32");

onPosix("nested files without endings, among strays, links and a pipe", async () => {
  const { folder, paths } = await tidy();
  paths.forEach((path, i) => renameSync(path, join(folder, i % 2 ? "a" : "a/b", `IM${(i * 5) % 8}`)));
  writeFileSync(join(folder, "README.TXT"), "Insert the disc.");
  writeFileSync(join(folder, "a", "._IM5.dcm"), Buffer.alloc(4096, 5));
  symlinkSync(folder, join(folder, "a", "b", "loop"));
  execFileSync("mkfifo", [join(folder, "pipe")]);
  const { listing } = await scanInput([folder, join(folder, "a", "IM5")]);
  expect(listing).toMatchObject({ fileCount: 9, problems: [] });
  expectSameVolume(await loadOnly(folder), volume);
});

onPosix("what may hold images but is not read is named", async () => {
  const folder = scratch();
  for (const name of ["study.7z", "t1.nrrd", "broken.zip"]) writeFileSync(join(folder, name), "x");
  symlinkSync("self", join(folder, "self"));
  expect((await scanInput([folder])).listing.problems.join("\n")).toMatch(
    /self.*link[^]*broken.zip cannot[^]*study.7z[^]*t1.nrrd/,
  );
  await expect(scanInput([join(folder, "absent")])).rejects.toThrow(/absent cannot be opened. It is not there/);
});

test("the listing grows while the scan runs, with the same ids each time", async () => {
  const { folder, paths } = await tidy();
  const final = await scanInput([folder]);
  for (let i = 0; i < 20_000; i++) linkSync(paths[i % 8], join(folder, "a", "b", `x${i}`));
  const partials: Catalogue[] = [];
  await scanInput([folder], (partial) => partials.push(partial));
  expect(partials[0].listing.fileCount).toBeLessThan(20_000);
  const [{ id }] = partials[0].listing.studies[0].series;
  expect(id).toBe(final.listing.studies[0].series[0].id);
  expect(seriesIdsAt(final, join(folder, "a"))).toEqual([id]);
  expect(JSON.stringify(final.listing)).not.toContain(folder);
  expectSameVolume(await loadSeries(structuredClone(final.sources[id])), volume);
});

describe("a zip file", () => {
  test.each([0, 6] as const)("in a folder is read where it lies, at level %d", async (level) => {
    const outer = scratch();
    zipFolder((await tidy()).folder, join(outer, "study.ZIP"), { level });
    expectSameVolume(await loadOnly(outer), volume);
    expect(readdirSync(outer)).toEqual(["study.ZIP"]);
  });

  test.each(["../../", "/"])("with names that begin %s writes nothing", async (prefix) => {
    const outer = scratch();
    mkdirSync(join(outer, "x", "y"), { recursive: true });
    const zip = zipFolder((await tidy()).folder, join(outer, "x", "y", "download"), { prefix });
    expectSameVolume(await loadOnly(zip), volume);
    expect(readdirSync(outer, { recursive: true })).toHaveLength(3);
  });

  test("may hold NIfTI and macOS's litter", async () => {
    const folder = scratch();
    mkdirSync(join(folder, "__MACOSX"));
    copyFileSync(saveNifti(join(folder, "t2.nii.gz")), join(folder, "__MACOSX", "._t2.nii.gz"));
    expect((await loadOnly(zipFolder(folder, join(scratch(), "case.zip")))).data[119]).toBe(119);
  });

  test("with a changed pixel fails its checksum", async () => {
    const zip = zipFolder((await tidy()).folder, join(scratch(), "study.zip"), { level: 0 });
    rewrite(zip, (bytes) => bytes.fill(7, bytes.indexOf("PK\x03\x04", 9) - 9, bytes.indexOf("PK\x03\x04", 9) - 8));
    await expect((await scanOnly(zip)).load()).rejects.toThrow(/slice 1 .*checksum/);
  });

  test("that is cut or locked says so", async () => {
    const zip = zipFolder((await tidy()).folder, join(scratch(), "study.zip"));
    rewrite(zip, (bytes) => {
      bytes[bytes.indexOf("PK\x01\x02") + 8] |= 1;
      return bytes;
    });
    expect((await scanInput([zip])).listing.problems).toEqual([expect.stringContaining("password")]);
    truncateSync(zip, 2000);
    expect((await scanInput([zip])).listing.problems).toEqual([
      expect.stringMatching(/study.zip cannot be read.*again/),
    ]);
  });
});

describe("patients", () => {
  async function chooseAcross(first: Attributes, second: Attributes) {
    const folder = scratch();
    await writeSeries(join(folder, "a"), volume, { attributes: first });
    await writeSeries(join(folder, "b"), volume, { attributes: second });
    const catalogue = await scanInput([folder]);
    expect(catalogue.listing.studies).toHaveLength(2);
    const [t1, t2] = catalogue.listing.studies.map(({ series }) => series[0].id);
    return { catalogue, t1, t2, choose: () => chooseSources(catalogue, { t1, t2 }) };
  }
  const anonymous = { PatientID: "ANONYMOUS", PatientName: "Anonymized^^" };
  const nameless = { PatientID: undefined, PatientName: undefined };
  const oneUid = { StudyInstanceUID: "2.25.1" };

  test.each<[string, Attributes, Attributes]>([
    ["differ in ID", {}, { PatientID: "OTHER" }],
    ["share an ID but not a name", {}, { PatientName: "Other^Person" }],
    ["share a name and an ID but not a birthday", {}, { PatientBirthDate: "19990909" }],
    ["share a study UID", oneUid, { ...oneUid, PatientID: "OTHER" }],
    ["were anonymised alike", anonymous, anonymous],
    ["have no name or ID", nameless, nameless],
    [
      "have no name, ID or study UID",
      { ...nameless, StudyInstanceUID: undefined },
      { ...nameless, StudyInstanceUID: undefined },
    ],
  ])("that %s are never combined", async (_, first, second) => {
    expect((await chooseAcross(first, second)).choose).toThrow("different patients");
  });

  test("two studies of one patient, alike in date and description, are combined only by choice", async () => {
    const { choose, catalogue, t1 } = await chooseAcross({}, {});
    expect(Object.keys(choose())).toEqual(["t1", "t2"]);
    expect(() => chooseSources(catalogue, { t1, t2: t1 })).toThrow("both T1 and T2");
    expect(() => chooseSources(catalogue, { t1 })).toThrow("at least two");
    expect(() => chooseSources(catalogue, { t1, t2: "constructor" })).toThrow("not in the input");
  });
});
