import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { CORRECTED_NOTE } from "../../src/core/editing/current.ts";
import { formatVolume } from "../../src/core/volumes.ts";
import { makePhantom } from "../../src/main/demo/phantom.ts";
import { writePhantomStudy } from "../../src/main/demo/write-study.ts";
import { prepareResultsFolder } from "../../src/main/export/prepare-folder.ts";
import { readNiftiFile } from "../../src/main/intake/nifti/read-file.ts";
import { openCaseFiles } from "../../src/main/store/case-files.ts";
import { readOrigins } from "../../src/main/store/read-case.ts";
import { readSavedCase } from "../support/saved-case.ts";
import { scratchFolders } from "../support/scratch.ts";
import { libraryOf, saveState, takeBrush } from "./support/cases.ts";
import { exportTo } from "./support/export.ts";
import { launch, type Workstation } from "./support/launch.ts";
import { look, volumesShown } from "./support/screen.ts";

const scratch = scratchFolders();
const [profile, cd] = [scratch(), scratch()];
const folders = () => readdirSync(libraryOf(profile)).map((name) => join(libraryOf(profile), name));
let app: Workstation;
let first: string;
let edited: Record<string, string>;

beforeAll(async () => {
  await writePhantomStudy(cd, makePhantom(), { roles: ["t1c", "flair"] });
  writeFileSync(join(profile, "settings.json"), JSON.stringify({ caseFolder: libraryOf(profile) }));
  app = await launch([cd], [], profile);
});
afterAll(() => app.close());

test("a result waits, and is shown as not saved, while the chosen case folder is missing", async () => {
  await app.page.getByLabel("Model").selectOption("soresunet");
  await app.button("Segment").click();
  await saveState(app, "Not saved");
  await app.page
    .getByText(/case folder .* cannot be reached/)
    .first()
    .waitFor();
});

test("a finished run becomes a case by itself, with the references that a DICOM export needs", async () => {
  mkdirSync(libraryOf(profile));
  await saveState(app, "Saved");
  [first] = folders();
  const files = await openCaseFiles(first);
  const { attributes, slices } = (await readOrigins(files)).t1c!;
  expect(new Set(slices.map(({ sopInstanceUid }) => sopInstanceUid)).size).toBe(files.record.images.t1c!.grid.size[2]);
  expect(attributes.FrameOfReferenceUID).toMatch(/^[\d.]+$/);
  await expect.poll(() => app.engines("segmentation"), { timeout: 30_000 }).toEqual([]);
});

test("an edit is saved, and the study points to its case when it is opened again", async () => {
  await app.button("Accept and read").click();
  const unedited = await volumesShown(app);
  const dab = await takeBrush(app);
  for (const down of [0.4, 0.5, 0.6]) await dab(0.65, down);
  await app.page.keyboard.press("Control+4");
  await dab(0.55, 0.7);
  await saveState(app, "Saved");
  edited = await volumesShown(app);
  expect(edited).not.toEqual(unedited);
  await app.button("Close study").click();
  await app.drop(cd);
  expect(await app.section("Cases of this study").innerText()).toMatch(/In progress/);
});

test("the case opens with the CD gone", async () => {
  rmSync(cd, { recursive: true });
  await app.button("Open the case").click();
  expect(await volumesShown(app)).toEqual(edited);
  expect((await look(app, "axial")).greyOf()).toBeGreaterThan(20);
  await expect.poll(() => app.engines("intake"), { timeout: 30_000 }).toEqual([]);
});

test("Export writes the corrected labels and their figures, and says that they were corrected", async () => {
  const to = scratch();
  await exportTo(app, to);
  const { volumesMl, lesions, notes, ...rest } = JSON.parse(readFileSync(join(to, "measurements.json"), "utf8"));
  expect(formatVolume(volumesMl.whole)).toBe(edited["Whole tumour"]);
  expect(notes).toContain(CORRECTED_NOTE);
  expect(rest.correctedByReader).toBe(true);
  expect(rest.cavityMl).toBeGreaterThan(0);
  await expect(prepareResultsFolder(to)).rejects.toThrow("holds a reader's corrections");
  const { labels, segmentation } = await readSavedCase(first);
  expect(rest.cavityMl).toBe(labels.data.filter((label) => label === 5).length / 1000);
  expect(lesions.length).toBe(segmentation.lesions.length + 3);
  const exported = await readNiftiFile(join(to, "segmentation.nii.gz"));
  expect(Buffer.compare(exported.data as Uint8Array, labels.data)).toBe(0);
});

test("segmenting again, still without the CD, makes a new case and leaves the edited one as it was", async () => {
  const journal = readFileSync(join(first, "journal.json-seq"));
  await app.button("Segment again").click();
  expect(await app.page.getByRole("dialog").innerText()).toMatch(/stays in the worklist with its edits/);
  await app.button("Segment").click();
  await app.button("Accept and read").click();
  await saveState(app, "Saved");
  const [second, ...others] = folders().filter((folder) => folder !== first);
  expect([others, (await readSavedCase(second)).steps]).toEqual([[], []]);
  expect(await readOrigins(await openCaseFiles(second))).toEqual(await readOrigins(await openCaseFiles(first)));
  expect(readFileSync(join(first, "journal.json-seq"))).toEqual(journal);
  expect(app.pageErrors).toEqual([]);
});
