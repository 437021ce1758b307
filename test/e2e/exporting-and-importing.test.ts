import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { movedGrid } from "../../src/core/geometry/grid.ts";
import { IDENTITY } from "../../src/core/geometry/affine.ts";
import { scoreLabels } from "../../src/core/score.ts";
import { formatVolume, measureVolumes } from "../../src/core/volumes.ts";
import { writeNifti } from "../support/cases.ts";
import { figuresIn, filesIn, fromDicom, PLAIN_FILES, STL_FILES } from "../support/export-case.ts";
import { ringedCase } from "../support/ringed-case.ts";
import { writeSavedCase, withPatient } from "../support/saved-case.ts";
import { scratchFolders } from "../support/scratch.ts";
import { smallCase } from "../support/small-case.ts";
import { libraryOf, openSavedCase, reopen } from "./support/cases.ts";
import { exportTo } from "./support/export.ts";
import { look, volumesShown } from "./support/screen.ts";

const newFolder = scratchFolders();
const [profile, exported] = [newFolder(), newFolder()];
const made = fromDicom(ringedCase().made);
const { labels, roles } = made.segmentation;
await writeSavedCase(libraryOf(profile), withPatient({ ...smallCase(), origins: {} }, "Nifti"));
const { app, saved } = await openSavedCase(profile, made);
afterAll(() => app.close());

const dialog = app.page.getByRole("dialog");
const shifted = (mm: number) => ({ ...labels, grid: movedGrid(labels.grid, { ...IDENTITY, origin: [mm, 0, 0] }) });
const wholeShown = async () => (await volumesShown(app))["Whole tumour"];
const wholeMl = formatVolume(measureVolumes(labels, roles).whole);
const isCyan = ([red, green, blue]: readonly number[]) => red < 90 && green > 190 && blue > 230;

async function chooseFile(file: string | Parameters<typeof writeNifti>[1]) {
  const path = typeof file === "string" ? file : join(newFolder(), "<b>theirs.nii.gz");
  if (typeof file !== "string") await writeNifti(path, file);
  await app.answerDialog(path);
  await app.button(/^Import labels/).click();
}

async function importAs(use: "Compare" | "Replace" | "Add") {
  await dialog.getByRole("radio", { name: use }).click();
  await dialog.getByRole("button", { name: use }).click();
}

test("the reader chooses the formats, and is told what was written", async () => {
  await app.button("Export").click();
  await dialog.getByText("3 lesions have not been reviewed").waitFor();
  for (const name of ["RTSTRUCT", "STL", "SR "]) await dialog.getByRole("checkbox", { name }).click();
  const said = await exportTo(app, exported);
  const names = [...PLAIN_FILES, ...STL_FILES, "report.dcm", "report.pdf", "rtstruct.dcm", "seg.dcm"];
  expect(filesIn(exported)).toEqual(names.sort());
  for (const text of [...names, ...figuresIn(exported).exports.notes, "a draft"]) expect(said).toContain(text);
  expect(formatVolume(figuresIn(exported).volumesMl.whole)).toBe(await wholeShown());
});

test("a comparison shows the file's outlines, volumes and Dice, follows edits, and changes nothing", async () => {
  await chooseFile(shifted(4));
  await importAs("Compare");
  const panel = app.section("Compared with a file");
  const row = () => panel.getByRole("row", { name: "Whole tumour" }).innerText();
  const dice = scoreLabels(shifted(4), labels).whole.dice!.toFixed(2);
  expect((await row()).split("\t")).toEqual(["Whole tumour", wholeMl, wholeMl, dice]);
  expect(await panel.innerText()).toContain("<b>theirs.nii.gz");
  await expect.poll(async () => (await look(app, "axial")).spots(isCyan).length).toBeGreaterThan(200);
  expect((await saved()).steps).toEqual([]);

  await chooseFile(shifted(4));
  await importAs("Replace");
  await expect.poll(row).toMatch(/1\.00$/);
  await app.page.keyboard.press("Control+z");
  await expect.poll(row).toContain(dice);
  expect(Buffer.compare((await saved()).labels.data, labels.data)).toBe(0);
  await app.button("Stop comparing").click();
  await expect.poll(async () => (await look(app, "axial")).spots(isCyan).length).toBeLessThan(200);
});

test.each(["seg.dcm", "rtstruct.dcm"])("the case's own %s comes back with its meanings", async (name) => {
  await chooseFile(join(exported, name));
  await importAs("Compare");
  const panel = app.section("Compared with a file");
  await panel.getByText(name).waitFor();
  const dice = (await panel.innerText()).match(/\d\.\d\d$/gm)!.map(Number);
  expect(dice).toHaveLength(3);
  expect(Math.min(...dice)).toBeGreaterThan(0.9);
});

test("a plain mask needs a meaning, and what lies outside needs the reader's word and stays on record", async () => {
  const { grid, data } = shifted(-45);
  await chooseFile({ grid, data: data.map((label) => Number(label > 0)) });
  await dialog.getByRole("radio", { name: "Replace" }).click();
  const replace = dialog.getByRole("button", { name: "Replace" });
  expect(await replace.isDisabled()).toBe(true);
  await dialog.getByRole("combobox").selectOption({ label: "Whole tumour" });
  const [, outside] = /\+ ([\d.]+ mL) outside/.exec(await dialog.innerText())!;
  expect(await replace.isDisabled()).toBe(true);
  await dialog.getByRole("checkbox", { name: outside }).click();
  await replace.click();
  await expect.poll(wholeShown).not.toBe(wholeMl);
  expect(await app.section("Volumes").innerText()).toContain(`${outside} of them lay outside`);

  const out = newFolder();
  await exportTo(app, out);
  expect(figuresIn(out)).toMatchObject({ correctedByReader: true, imported: { format: "NIfTI" } });
  const report = execFileSync("pdftotext", [join(out, "report.pdf"), "-"], { encoding: "utf8" }).replace(/\s+/g, " ");
  for (const text of [report, figuresIn(out).notes.join()]) expect(text).toContain(`${outside} of them lay outside`);
  await app.page.keyboard.press("Control+z");
  await expect.poll(wholeShown).toBe(wholeMl);
});

test("a file that holds no labels is refused, and a dialog that is left does nothing", async () => {
  const path = join(newFolder(), "notes.txt");
  writeFileSync(path, "not labels");
  await chooseFile(path);
  await app.page.getByRole("alert").getByText("notes.txt").waitFor();
  await app.answerDialog();
  await app.page.keyboard.press("Control+i");
  await dialog.waitFor({ state: "hidden" });
  expect(await wholeShown()).toBe(wholeMl);
});

test("a NIfTI case says why it has no DICOM export, and nothing of the last case's comparison stays", async () => {
  await app.page.keyboard.press("Control+w");
  await reopen(app, "Nifti");
  expect(await app.section("Compared with a file").count()).toBe(0);
  await app.button("Export").click();
  await dialog.getByText("made from NIfTI files").waitFor();
  expect(await dialog.getByRole("checkbox", { name: "SEG" }).isDisabled()).toBe(true);
  const out = newFolder();
  await exportTo(app, out);
  expect(filesIn(out)).toEqual([...PLAIN_FILES, ...STL_FILES, "report.pdf"].sort());
  expect(app.pageErrors).toEqual([]);
});
