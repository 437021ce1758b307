import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, it } from "vitest";
import { sameGrid } from "../../../src/core/geometry/grid.ts";
import { ROLES } from "../../../src/core/roles.ts";
import { measureVolumes } from "../../../src/core/volumes.ts";
import { readNiftiFile } from "../../../src/main/intake/nifti/read-file.ts";
import { openCaseFiles } from "../../../src/main/store/case-files.ts";
import { createCase } from "../../../src/main/store/create-case.ts";
import { findCase, listCases, sweepDrafts } from "../../../src/main/store/library.ts";
import { readAlignment, readImage, readOrigins, readSegmentation } from "../../../src/main/store/read-case.ts";
import { readSavedCase, withPatient, writeSavedCase } from "../../support/saved-case.ts";
import { scratchFolders } from "../../support/scratch.ts";
import { eventsOf, smallCase } from "../../support/small-case.ts";

const scratch = scratchFolders();
const made = smallCase();

async function readAll(folder: string) {
  const files = await openCaseFiles(folder);
  const images = await Promise.all(ROLES.map(async (role) => [role, await readImage(files, role)]));
  const { subject, settings, outputGrid } = files.record;
  return {
    ...{ subject, settings, outputGrid },
    images: Object.fromEntries(images),
    origins: await readOrigins(files),
    alignment: await readAlignment(files),
    segmentation: await readSegmentation(files),
  };
}

describe("a saved case", () => {
  it("gives back all that went in, exactly", async () => {
    expect(await readAll(await createCase(scratch(), made))).toEqual(made);
  });

  it.skipIf(process.platform === "win32")(
    "is its owner's alone, and its names say nothing of the patient",
    async () => {
      const library = join(scratch(), "new", "cases");
      const folder = await createCase(library, made);
      expect(readdirSync(library)).toEqual([expect.stringMatching(/^[\da-f-]{36}\.case$/)]);
      const paths = [library, folder, ...readdirSync(folder).map((name) => join(folder, name))];
      expect(paths.filter((path) => statSync(path).mode & 0o077)).toEqual([]);
    },
  );

  it.skipIf(process.platform !== "linux")("is made of standard files", async () => {
    const folder = await createCase(scratch(), made);
    const t1 = await readNiftiFile(join(folder, "image-t1.nii.gz"));
    expect(t1.data).toEqual(made.images.t1!.data);
    expect(sameGrid(t1.grid, made.images.t1!.grid)).toBe(true);
    expect(spawnSync("sha256sum", ["--check", "--strict", "SHA256SUMS"], { cwd: folder }).status).toBe(0);
  });

  it("names any file that is changed or missing", async () => {
    const folder = await createCase(scratch(), made);
    for (const name of readdirSync(folder).filter((name) => !/SHA256SUMS|journal/.test(name))) {
      const path = join(folder, name);
      const bytes = readFileSync(path);
      writeFileSync(
        path,
        bytes.map((byte, n) => (n === bytes.length >> 1 ? byte ^ 1 : byte)),
      );
      await expect(readAll(folder)).rejects.toThrow(`${name} is damaged`);
      rmSync(path);
      await expect(readAll(folder)).rejects.toThrow(`${name} is damaged`);
      writeFileSync(path, bytes);
    }
    rmSync(join(folder, "journal.json-seq"));
    await expect(readSavedCase(folder)).rejects.toThrow("journal.json-seq is damaged or missing");
  });
});

describe("the library", () => {
  it("lists the last changed first, with the volumes after the last edit, however long that is", async () => {
    const library = scratch();
    const events = eventsOf(made.segmentation, [[0, 5000, 4]]);
    await createCase(library, withPatient(made, "Untouched"));
    const edited = await writeSavedCase(library, withPatient(made, "Edited"), [{ kind: "checked" }, ...events]);
    const { cases } = await listCases(library);
    expect(cases.map(({ study }) => study.patient.name)).toEqual(["Edited", "Untouched"]);
    const volumesOf = (labels = made.segmentation.labels) => measureVolumes(labels, ROLES);
    expect(cases.map(({ summary }) => summary)).toEqual([
      { isChecked: true, edits: 1, unreviewedLesions: 1, volumesMl: volumesOf((await readSavedCase(edited)).labels) },
      { isChecked: false, edits: 0, unreviewedLesions: 1, volumesMl: volumesOf() },
    ]);
  });

  it("lists the others beside a damaged case and a newer one", async () => {
    const library = scratch();
    const [sound, broken, newer] = await Promise.all([0, 1, 2].map(() => createCase(library, made)));
    writeFileSync(join(broken, "case.json"), "{");
    writeFileSync(join(newer, "case.json"), '{"format": 3}');
    writeFileSync(join(library, "notes.txt"), "");
    const { cases, unreadable } = await listCases(library);
    expect(cases.map(({ id }) => id)).toEqual([basename(sound)]);
    expect(Object.fromEntries(unreadable.map(({ id, problem }) => [id, problem]))).toEqual({
      [basename(broken)]: expect.stringContaining("case.json is damaged"),
      [basename(newer)]: expect.stringContaining("newer version"),
    });
  });

  it("is empty before its folder exists", async () => {
    expect(await listCases(join(scratch(), "none"))).toEqual({ cases: [], unreadable: [] });
  });

  it("finds only its own cases", async () => {
    const root = scratch();
    const [own, other] = await Promise.all(["a", "b"].map((name) => createCase(join(root, name), made)));
    expect(await findCase(join(root, "a"), basename(own))).toBe(own);
    for (const id of [`../b/${basename(other)}`, other, "..", ""]) {
      await expect(findCase(join(root, "a"), id)).rejects.toThrow("no longer in the worklist");
    }
  });

  it("hides half-written cases, and removes those long abandoned", async () => {
    const library = scratch();
    for (const name of ["old.case-draft", "new.case-draft"]) mkdirSync(join(library, name));
    utimesSync(join(library, "old.case-draft"), 0, 0);
    expect(await listCases(library)).toEqual({ cases: [], unreadable: [] });
    await sweepDrafts(library);
    expect(readdirSync(library)).toEqual(["new.case-draft"]);
  });
});
