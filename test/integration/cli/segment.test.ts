import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { mapPoint } from "../../../src/core/geometry/affine.ts";
import { sameGrid, type Grid } from "../../../src/core/geometry/grid.ts";
import { distance, scale } from "../../../src/core/geometry/vector.ts";
import { resampleNearest } from "../../../src/core/image/resample-nearest.ts";
import { mapRoles, ROLES } from "../../../src/core/roles.ts";
import { measureVolumes } from "../../../src/core/volumes.ts";
import { strippedPhantom } from "../../../src/main/demo/acquire.ts";
import { TUMOURS } from "../../../src/main/demo/paint-tumour.ts";
import { makePhantom } from "../../../src/main/demo/phantom.ts";
import { readLabels } from "../../../src/main/evaluate/read-labels.ts";
import { centreOfMass, writeCase } from "../../support/cases.ts";
import { CLI, gliometer, gliometerJson } from "../../support/cli.ts";
import { scratchFolders } from "../../support/scratch.ts";

const newFolder = scratchFolders();
const phantom = makePhantom({ tumours: TUMOURS.small });
const images = strippedPhantom(phantom);
const [input, out] = [newFolder(), newFolder()];
const labelsIn = (folder: string) => readLabels(join(folder, "segmentation.nii.gz"));
const figuresIn = (folder: string) => JSON.parse(readFileSync(join(folder, "measurements.json"), "utf8"));
let run: Awaited<ReturnType<typeof gliometer>>;

beforeAll(async () => {
  await writeCase(input, images, phantom.labels);
  run = await gliometer("segment", input, "--out", out);
});

test("an aligned case gives labels on its own grid, and their volumes", async () => {
  expect(run.code).toBe(0);
  expect(run.stderr).toMatch(/Reading the images.*Searching for tumour.*Segmenting/s);
  expect(run.stderr).not.toMatch(/Registering|Extracting|seg\.nii/);
  expect(run.stdout).toMatch(/Whole tumour +\d+\.\d mL.*Provider: \w+.*not a cleared medical device/s);
  const labels = await labelsIn(out);
  expect(sameGrid(labels.grid, phantom.labels.grid)).toBe(true);
  expect(distance(centreOfMass(labels), centreOfMass(phantom.labels))).toBeLessThan(2);
  expect(figuresIn(out).volumesMl).toEqual(measureVolumes(labels, ROLES));
  expect((await gliometerJson("evaluate", out, input)).mean.whole.dice).toBeGreaterThan(0.7);
});

test("the same head stored in another axis order gives the same labels in the patient", async () => {
  const { size, voxelToPatient } = phantom.labels.grid;
  const [x, y, z] = voxelToPatient.axes;
  const grid: Grid = {
    size: [size[1], size[2], size[0]],
    voxelToPatient: { origin: mapPoint(voxelToPatient, [size[0] - 1, 0, 0]), axes: [y, z, scale(x, -1)] },
  };
  const turned = await writeCase(
    newFolder(),
    mapRoles(images, (image) => resampleNearest(image, grid, Uint16Array)),
  );
  const result = newFolder();
  await gliometerJson("segment", turned, "--out", result);
  expect(sameGrid((await labelsIn(result)).grid, grid)).toBe(true);
  const { whole, enhancing } = (await gliometerJson("evaluate", result, out)).mean;
  expect([whole.dice, enhancing.dice]).toEqual([1, 1]);
});

test("without a contrast T1 only the whole tumour is reported", async () => {
  const result = newFolder();
  const { stdout } = await gliometer("segment", input, "--out", result, "--t1c", "none", "--model", "soresunet");
  expect(stdout).toMatch(/Enhancing tumour +not assessable.*Segmented without contrast T1.*Networks: SoResU-Net\./s);
  const { volumesMl } = figuresIn(result);
  expect(volumesMl).toMatchObject({ core: "not assessable", enhancing: "not assessable" });
  expect(volumesMl.whole).toBeGreaterThan(1);
  expect(new Set((await labelsIn(result)).data)).toEqual(new Set([0, 2]));
});

test("files of any name can be given their roles, and without T2 and FLAIR only the core is reported", async () => {
  const [a, b] = ["a", "b"].map((name) => join(newFolder(), `${name}.nii.gz`));
  cpSync(join(input, "t1.nii.gz"), a);
  cpSync(join(input, "t1ce.nii.gz"), b);
  const result = await gliometerJson(
    "segment",
    "--t1",
    a,
    "--t1c",
    b,
    "--out",
    newFolder(),
    "--model",
    "iresunet3plus",
  );
  expect(result.volumesMl).toMatchObject({ whole: "not assessable", oedema: "not assessable" });
  expect(result.volumesMl.enhancing).toBeGreaterThan(0.1);
  expect(result.networks).toMatchObject([{ name: "iresunet3plus" }]);
});

test("labels that someone else made or changed are never replaced", async () => {
  const edited = newFolder();
  cpSync(out, edited, { recursive: true });
  writeFileSync(join(edited, "segmentation.nii.gz"), "a reader's work");
  const { code, stderr } = await gliometer("segment", input, "--out", edited);
  expect([code, readFileSync(join(edited, "segmentation.nii.gz"), "utf8")]).toEqual([1, "a reader's work"]);
  expect(stderr).toMatch(/is not replaced/);
});

test("another program's measurements are never replaced", async () => {
  const folder = newFolder();
  writeFileSync(join(folder, "measurements.json"), '{ "mine": 1 }');
  expect((await gliometer("segment", input, "--out", folder)).stderr).toMatch(/measurements.json was not written by/);
  expect(figuresIn(folder)).toEqual({ mine: 1 });
});

test.skipIf(process.platform === "win32")("an interrupt ends the run and leaves no results", async () => {
  const result = newFolder();
  const child = spawn(process.execPath, [CLI, "segment", input, "--out", result]);
  child.stderr.on("data", (text) => String(text).includes("Searching") && child.kill("SIGINT"));
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect(readdirSync(result)).toEqual([]);
});

test.each([
  [["/no/such/study"], /It is not there/],
  [[newFolder()], /No DICOM or NIfTI images/],
  [[join(input, "t1.nii.gz")], /At least two/],
  [[input, "--t2", "7"], /--t2 7 matches no series/],
  [[input, "--t2", "seg.nii.gz"], /label|matches no series/],
  [[input, "--model", "unet"], /no model "unet"/],
  [[input, "--provider", process.platform === "win32" ? "coreml" : "dml"], /cannot be used/],
])("a failure is a plain sentence and a non-zero exit: %#", async (args, message) => {
  const { code, stdout, stderr } = await gliometer("segment", ...args, "--out", newFolder(), "--json");
  expect(code).toBe(1);
  expect(JSON.parse(stdout).error).toMatch(message);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});
