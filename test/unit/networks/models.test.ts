import { appendFileSync, cpSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chooseModels } from "../../../src/main/pipeline/networks/choose-models.ts";
import { BUNDLED_MODELS, readManifest, readModelFile } from "../../../src/main/pipeline/networks/manifest.ts";
import { openSession } from "../../../src/main/pipeline/networks/session.ts";
import { scratchFolders } from "../../support/scratch.ts";

const newFolder = scratchFolders();

function siteFolder(changes = {}) {
  const folder = newFolder();
  const { soresunet } = JSON.parse(readFileSync(join(BUNDLED_MODELS, "manifest.json"), "utf8")).networks;
  cpSync(join(BUNDLED_MODELS, soresunet.file), join(folder, soresunet.file));
  const networks = { ours: { ...soresunet, title: "Our own", ...changes } };
  writeFileSync(join(folder, "manifest.json"), JSON.stringify({ format: 1, networks }));
  return folder;
}

test("the three bundled models match their hashes and stay under 30 MB together", async () => {
  const models = await readManifest(BUNDLED_MODELS);
  expect(models.map(({ name }) => name).sort()).toEqual(["brain", "iresunet3plus", "soresunet"]);
  await Promise.all(models.map(readModelFile));
  expect(models.reduce((sum, { file }) => sum + statSync(join(BUNDLED_MODELS, file)).size, 0)).toBeLessThan(30e6);
});

test("a model folder brings its own tumour networks and borrows the brain extractor", async () => {
  const { tumour, scout, brain } = await chooseModels(siteFolder());
  expect([tumour.map(({ title }) => title), scout?.title, brain.folder]).toEqual([
    ["Our own"],
    "Our own",
    BUNDLED_MODELS,
  ]);
});

test("a changed model file is refused at load", async () => {
  const folder = siteFolder();
  appendFileSync(join(folder, "soresunet.onnx"), "x");
  await expect(openSession((await chooseModels(folder)).tumour[0], "cpu")).rejects.toThrow(
    /does not match the SHA-256/,
  );
});

test("a wrong manifest or name is refused with its cause", async () => {
  await expect(chooseModels(siteFolder({ file: "../other.onnx" }))).rejects.toThrow(/networks\.ours\.file/);
  await expect(chooseModels(siteFolder({ spacingMm: 2 }))).rejects.toThrow(/networks\.ours\.spacingMm/);
  await expect(chooseModels(newFolder())).rejects.toThrow(/not a model folder/);
  await expect(chooseModels("unet")).rejects.toThrow(/Choose both, /);
});
