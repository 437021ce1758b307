import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { writeSeries } from "../../../src/main/demo/write-series.ts";
import { scanInput } from "../../../src/main/intake/index.ts";
import { MAX_FILES } from "../../../src/main/intake/limits.ts";
import { readNiftiFile } from "../../../src/main/intake/nifti/read-file.ts";
import { rewrite, scanOnly, smallVolume, zipFolder } from "../../support/intake.ts";
import { niftiBytes, saveNifti } from "../../support/nifti-bytes.ts";
import { scratchFolders } from "../../support/scratch.ts";

const scratch = scratchFolders();

test("too many voxels are refused from the header", async () => {
  const path = saveNifti(join(scratch(), "t1.nii.gz"), { dim: [3, 30000, 30000, 30000] });
  await expect(readNiftiFile(path)).rejects.toThrow("the limit is 300 million");
  const folder = scratch();
  await writeSeries(folder, smallVolume(), { attributes: { Rows: 10000, Columns: 10000 } });
  await expect((await scanOnly(folder)).load()).rejects.toThrow("the limit is 300 million");
  await writeSeries(folder, smallVolume(), { attributes: { NumberOfFrames: 2e9 } });
  expect((await scanOnly(folder)).unusable).toContain("the limit is 300 million");
});

test("too large a file is refused unread", async () => {
  const [dicom] = await writeSeries(scratch(), smallVolume());
  const nifti = saveNifti(join(scratch(), "t1.nii"));
  for (const path of [dicom, nifti]) {
    truncateSync(path, 3e9);
    expect(JSON.stringify((await scanInput([path])).listing)).toContain("the limit for one file is 2 GB");
  }
});

test("a gzip file is inflated no further than its header declares", async () => {
  const path = join(scratch(), "t1.nii.gz");
  writeFileSync(path, gzipSync(Buffer.concat([niftiBytes(), Buffer.alloc(2e7)])));
  await expect(readNiftiFile(path)).rejects.toThrow("more than it declares");
});

/** Sets the unzipped size of every entry in a zip's directory. */
const declareSize = (size: number) => (bytes: Buffer) => {
  for (let at = 0; (at = bytes.indexOf("PK\x01\x02", at + 1)) > 0;) bytes.writeUint32LE(size, at + 24);
  return bytes;
};

test("a zip is refused for its unzipped size, and trusted no further than it declares", async () => {
  const folder = scratch();
  await writeSeries(folder, smallVolume({ size: [12, 10, 20] }));
  const zip = zipFolder(folder, join(scratch(), "study.zip"));
  rewrite(zip, declareSize(4e9));
  await expect(scanInput([zip])).rejects.toThrow("more than 64 GB");
  rewrite(zip, declareSize(200));
  expect((await scanInput([zip])).listing.problems.join()).toContain("more than it declares");
});

test("too many files are refused before any is read", async () => {
  const folder = scratch();
  const perZip = 60_000;
  const zip = Buffer.from(zipSync({ a: new Uint8Array(1) }));
  zip.writeUint16LE(perZip, zip.length - 12);
  for (let i = 0; i * perZip <= MAX_FILES; i++) writeFileSync(join(folder, `${i}.zip`), zip);
  await expect(scanInput([folder])).rejects.toThrow("more than 200,000 files");
});
