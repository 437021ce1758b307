import { execFileSync, spawnSync } from "node:child_process";
import { statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { constants, NativeCodecs, Transcoder } from "dcmjs-codecs";
import { describe, expect, test } from "vitest";
import { writeSeries } from "../../../src/main/demo/write-series.ts";
import { readNiftiFile } from "../../../src/main/intake/nifti/read-file.ts";
import {
  expectSameVolume,
  framesOf,
  loadOnly,
  rewrite,
  scanOnly,
  smallVolume,
  writeEnhanced,
  zipFolder,
} from "../../support/intake.ts";
import { scratchFolders } from "../../support/scratch.ts";

const scratch = scratchFolders();
const volume = smallVolume({ size: [67, 45, 4] });
const signed = { ...volume, data: Int16Array.from(volume.data, (value) => value - 2000) };

function describeWith(tool: string, suite: () => void) {
  if (spawnSync(tool, ["--version"]).error) describe.todo(`needs ${tool}, which is not installed`);
  else describe(`beside ${tool}`, suite);
}

/** Unsigned and signed classic series, and an Enhanced file, each changed by `encode`, as they are and zipped. */
async function expectUnchanged(encode: (path: string) => void) {
  const folders = [scratch(), scratch(), scratch()];
  const paths = [
    await writeSeries(folders[0], volume),
    await writeSeries(folders[1], signed),
    await writeEnhanced(folders[2], framesOf(volume)),
  ];
  paths.flat().forEach(encode);
  for (const [i, expected] of [volume, signed, volume].entries())
    expectSameVolume(await loadOnly(folders[i]), expected);
  expectSameVolume(await loadOnly(zipFolder(folders[2], join(scratch(), "a.zip"))), volume);
}

const run = (command: string) => (path: string) => {
  const [tool, ...options] = command.split(" ");
  execFileSync(tool, [...options, path, path]);
};

describeWith("dcmconv", () => {
  test.each([
    ["implicit", "dcmconv +ti"],
    ["implicit with undefined lengths", "dcmconv +ti -e"],
    ["implicit without a meta header", "dcmconv +ti -F"],
    ["implicit with group lengths and no meta header", "dcmconv +ti +g -F"],
    ["big-endian", "dcmconv +tb"],
    ["big-endian without a meta header", "dcmconv +tb -F"],
    ["deflated", "dcmconv +td"],
    ["padded", "dcmconv +p 4096 256"],
    ["RLE", "dcmcrle"],
    ["JPEG lossless", "dcmcjpeg +e1"],
    ["JPEG lossless with another predictor", "dcmcjpeg +el +sv 6"],
    ["JPEG in fragments", "dcmcjpeg +e1 +fs 1"],
    ["JPEG in fragments without an offset table", "dcmcjpeg +e1 +fs 1 -ot"],
    ["JPEG-LS", "dcmcjpls"],
  ])("%s", (_, command) => expectUnchanged(run(command)));

  test.each([
    ["8-bit JPEG", "dcmcjpeg +eb", "dcmdjpeg"],
    ["12-bit JPEG", "dcmcjpeg +ee", "dcmdjpeg"],
    ["near-lossless JPEG-LS", "dcmcjpls +en", "dcmdjpls"],
  ])("lossy %s decodes as in DCMTK", async (_, compress, expand) => {
    const folder = scratch();
    const paths = await writeSeries(folder, volume);
    paths.forEach(run(compress));
    const ours = await loadOnly(folder);
    paths.forEach(run(expand));
    expectSameVolume(ours, await loadOnly(folder));
  });

  test("a hole in JPEG data is named", async () => {
    const folder = scratch();
    const paths = await writeSeries(folder, volume);
    paths.forEach(run("dcmcjpeg +e1"));
    rewrite(paths[2], (bytes) => bytes.fill(0xaa, bytes.length - 600, bytes.length - 300));
    await expect((await scanOnly(folder)).load()).rejects.toThrow(/slice 3 .*compressed pixels are damaged/);
  });

  test.each(["dcmcjpeg +e1", "dcmcrle", "dcmconv +td"])("a file cut after %s is named", async (command) => {
    const folder = scratch();
    const paths = await writeSeries(folder, volume);
    paths.forEach(run(command));
    truncateSync(paths[2], statSync(paths[2]).size - 100);
    await expect((await scanOnly(folder)).load()).rejects.toThrow(/slice 3 \(.*0003.dcm/);
  });
});

test.each(["Jpeg2000Lossless", "HtJpeg2000Lossless", "HtJpeg2000LosslessRpcl"] as const)("%s", async (name) => {
  await NativeCodecs.initializeAsync();
  await expectUnchanged((path) =>
    rewrite(path, (bytes) => {
      const transcoder = new Transcoder(new Uint8Array(bytes).buffer);
      transcoder.transcode(constants.TransferSyntax[name]);
      return new Uint8Array(transcoder.getDicomPart10());
    }),
  );
});

describeWith("dcm2niix", () => {
  test.each(["axial", "coronal", "sagittal"] as const)("an oblique %s stack lies in the same place", async (plane) => {
    const [folder, out] = [scratch(), scratch()];
    await writeSeries(folder, smallVolume({ plane }));
    execFileSync("dcm2niix", ["-f", "theirs", "-o", out, folder]);
    expectSameVolume(await loadOnly(folder), await readNiftiFile(join(out, "theirs.nii")));
  });
});
