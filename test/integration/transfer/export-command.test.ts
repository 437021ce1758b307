import { parse } from "csv-parse/sync";
import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { mapRoles } from "../../../src/core/roles.ts";
import { formatVolume } from "../../../src/core/volumes.ts";
import { readLabels } from "../../../src/main/evaluate/read-labels.ts";
import { prepareResultsFolder } from "../../../src/main/export/prepare-folder.ts";
import { Lock } from "../../../src/main/store/lock.ts";
import { CLI, gliometer, gliometerJson } from "../../support/cli.ts";
import {
  contentsOf,
  DICOM_FILES,
  figuresIn,
  filesIn,
  fromDicom,
  PLAIN_FILES,
  STL_FILES,
} from "../../support/export-case.ts";
import { appendEvents, blankCase, withPatient, writeSavedCase } from "../../support/saved-case.ts";
import { scratchFolders } from "../../support/scratch.ts";
import { eventsOf, labelsAfter, smallCase } from "../../support/small-case.ts";
import { canMakeSmallDisk, smallDisk } from "../../support/small-disk.ts";
import { admesh } from "../../support/stl.ts";

const newFolder = scratchFolders();
const library = join(process.env.GLIOMETER_PROFILE!, "cases");
const FORMULA = '=HYPERLINK("x";"y"),\n+1';
const named = fromDicom(withPatient(smallCase(), "Secret, Name", FORMULA));
const study = { ...named.subject.study, id: "0123abcd" };
const made = {
  ...named,
  subject: { study, series: mapRoles(named.subject.series, ({ series }) => ({ series, study })) },
};
const strokes = [
  [3380, 20, 4],
  [40, 6, 5],
] as const;
const [dicom, nifti, empty] = await Promise.all([
  writeSavedCase(library, made, eventsOf(made.segmentation, strokes)),
  writeSavedCase(library, { ...smallCase(), origins: {} }),
  writeSavedCase(library, fromDicom(blankCase())),
]);

test("a case that is open elsewhere gives every format from its corrected labels, and is left as it was", async () => {
  const lock = await new Lock(dicom).take();
  const [out, before] = [newFolder(), contentsOf(dicom)];
  const { code, stdout, stderr } = await gliometer("export", dicom, "--out", out);
  expect([code, stderr, contentsOf(dicom)]).toEqual([0, "", before]);
  await lock.release();

  const personal = [...DICOM_FILES, "measurements.csv", "report.pdf"];
  expect(filesIn(out)).toEqual([...personal, ...PLAIN_FILES, ...STL_FILES, "resection-cavity.stl"].sort());
  for (const name of filesIn(out)) {
    if (personal.includes(name)) expect(statSync(join(out, name)).mode & 0o777, name).toBe(0o600);
    else expect(readFileSync(join(out, name), "latin1"), name).not.toMatch(/Secret|HYPERLINK|2026-03-04/);
  }
  const { data } = await readLabels(join(out, "segmentation.nii.gz"));
  expect(Buffer.compare(data, labelsAfter(made.segmentation, strokes))).toBe(0);

  const { volumesMl, measures, cavityMl, correctedByReader } = figuresIn(out);
  expect([cavityMl, correctedByReader]).toEqual([0.006, true]);
  const [{ diameters }] = measures.lesions;
  const pdf = execFileSync("pdftotext", [join(out, "report.pdf"), "-"], { encoding: "utf8" });
  for (const text of [stdout, pdf]) {
    expect(text).toContain(formatVolume(volumesMl.whole).replace(" mL", ""));
    expect(text).toContain(`${diameters.longMm.toFixed(1)} × ${diameters.shortMm.toFixed(1)}`);
  }
  expect(readFileSync(join(out, "report.dcm")).includes(readFileSync(join(out, "report.pdf")))).toBe(true);
  [volumesMl.enhancing, volumesMl.core, volumesMl.whole].forEach((volumeMl, n) =>
    expect(admesh(join(out, STL_FILES[n]))).toMatchObject({ faults: [], volumeMl: expect.closeTo(volumeMl, 3) }),
  );

  const [total, ...lesions] = parse<Record<string, string>>(readFileSync(join(out, "measurements.csv")), {
    bom: true,
    columns: true,
  });
  expect(total).toMatchObject({
    patient_id: `'=HYPERLINK("x";"y"),\n'+1`,
    lesion: "total",
    whole_ml: String(volumesMl.whole),
  });
  expect(lesions).toHaveLength(measures.lesions.length);
  expect(lesions[0]).toMatchObject({ long_mm: String(diameters.longMm), measurable: "no" });
});

test("cases lists the ids that export takes, and the default folder names no patient", async () => {
  const [row] = (await gliometer("cases")).stdout.split("\n").filter((line) => line.includes("Secret, Name"));
  const [id] = row.split(" ");
  const cwd = newFolder();
  execFileSync(process.execPath, [CLI, "export", id, "--export", "CSV", "--export", "nifti"], { cwd });
  expect(filesIn(join(cwd, "export-0123abcd"))).toEqual(["measurements.csv", ...PLAIN_FILES]);
  expect((await gliometerJson("cases")).cases).toContainEqual(
    expect.objectContaining({ id: basename(dicom), folder: dicom }),
  );
});

test("a NIfTI case says why it has no DICOM, and refuses when that is asked for by name", async () => {
  const [all, asked] = [newFolder(), newFolder()];
  expect((await gliometer("export", nifti, "--out", all)).stdout).toContain("made from NIfTI files");
  expect(filesIn(all)).toEqual([...PLAIN_FILES, ...STL_FILES, "measurements.csv", "report.pdf"].sort());
  const { code, stderr } = await gliometer("export", nifti, "--out", asked, "--export", "csv,seg");
  expect([code, stderr, filesIn(asked)]).toEqual([1, expect.stringMatching(/NIfTI files.*Leave out seg\./), []]);
});

test("a case without tumour is exported too, and says why it has no surface", async () => {
  const { files, exports, notes } = await gliometerJson("export", empty, "--out", newFolder());
  expect(files).toHaveLength(8);
  expect([...notes, ...exports.notes].join(" ")).toMatch(/does not exclude one.*no STL file/);
});

test("only the same case replaces an export, and then leaves none of it beside the new labels", async () => {
  const [out, folder] = [newFolder(), await writeSavedCase(newFolder(), made)];
  await gliometerJson("export", folder, "--out", out, "--export", "seg,stl");
  writeFileSync(join(out, "report.pdf"), "someone's");
  const before = contentsOf(out);
  expect((await gliometer("export", dicom, "--out", out, "--export", "csv")).stderr).toMatch(/export of another case/);
  expect((await gliometer("export", folder, "--out", out)).stderr).toMatch(/report\.pdf was not written by Gliometer/);
  expect(contentsOf(out)).toEqual(before);

  await appendEvents(folder, eventsOf(made.segmentation, strokes));
  const { stdout } = await gliometer("export", folder, "--out", out, "--export", "csv");
  expect(stdout).toMatch(/Removed with the earlier results: seg\.dcm.*no part of these results: report\.pdf/s);
  expect(filesIn(out)).toEqual(["measurements.csv", "measurements.json", "report.pdf", "segmentation.nii.gz"]);

  appendFileSync(join(out, "measurements.csv"), "my own row\n");
  expect((await gliometer("export", folder, "--out", out, "--export", "stl")).stderr).toMatch(/csv .* changed since/);
});

test("segment may replace the export of an untouched case, but not one with a reader's work", async () => {
  const [out, folder] = [newFolder(), await writeSavedCase(newFolder(), made)];
  await gliometerJson("export", folder, "--out", out, "--export", "nifti");
  expect(await prepareResultsFolder(out)).toHaveLength(2);
  await appendEvents(folder, [{ kind: "decided", decisions: { measuring: { method: "whole" } } }]);
  await gliometerJson("export", folder, "--out", out, "--export", "nifti");
  await expect(prepareResultsFolder(out)).rejects.toThrow("a reader's report or measurements");
});

test("a list of files in measurements.json cannot make an export remove others", async () => {
  const out = join(newFolder(), "out");
  mkdirSync(out);
  const sha256 = { "../mine": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855" };
  writeFileSync(join(out, "measurements.json"), JSON.stringify({ segmentationSha256: "", exports: { sha256 } }));
  writeFileSync(join(out, "../mine"), "");
  await gliometer("export", nifti, "--out", out, "--export", "csv");
  expect(existsSync(join(out, "../mine"))).toBe(true);
});

test.skipIf(!canMakeSmallDisk)(
  "a full disk is named, and leaves the earlier export whole (needs unshare)",
  async () => {
    const disk = await smallDisk(newFolder(), 400);
    try {
      const out = join(disk.root, "out");
      await gliometerJson("export", dicom, "--out", out, "--export", "csv");
      const before = contentsOf(out);
      disk.fill(20_000);
      const { code, stderr } = await gliometer("export", dicom, "--out", out, "--export", "seg,stl");
      expect([code, stderr, contentsOf(out)]).toEqual([1, expect.stringContaining("The disk is full"), before]);
    } finally {
      disk.remove();
    }
  },
);

test("mistakes are refused in a sentence", async () => {
  const results = newFolder();
  writeFileSync(join(results, "measurements.json"), "{}");
  for (const [args, message] of [
    [["nothing"], /not a saved case\. "cases" lists them/],
    [[results], /holds results but no images/],
    [[dicom, "--export", "pdf,nrrd"], /no format "nrrd"/],
    [[dicom, "--out", join(dicom, "out"), "--export", "csv"], /case's own folder/],
    [[dicom, "--out", join(results, "measurements.json"), "--export", "csv"], /cannot be made/],
  ] as const) {
    const { code, stdout } = await gliometer("export", "--out", newFolder(), ...args, "--json");
    expect([code, JSON.parse(stdout).error]).toEqual([1, expect.stringMatching(message)]);
  }
});
