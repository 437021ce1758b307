import { copyFileSync, cpSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeSeries } from "../../../src/main/demo/write-series.ts";
import type { Attributes } from "../../../src/main/export/dicom/encode-file.ts";
import { newUid } from "../../../src/main/export/dicom/uid.ts";
import {
  expectSameVolume,
  framesOf,
  ONE_SERIES,
  rewrite,
  scanOnly,
  scanSeries,
  smallVolume,
  writeEnhanced,
} from "../../support/intake.ts";
import { scratchFolders } from "../../support/scratch.ts";

const scratch = scratchFolders();
const volume = smallVolume();
const second = smallVolume({}, 5000);
const write = (folder: string, data = volume, perSlice?: (z: number) => Attributes) =>
  writeSeries(folder, data, { attributes: ONE_SERIES, perSlice });

/** Puts raw elements before the patient's name. */
const insert = (hex: string) => (bytes: Buffer) => {
  const at = bytes.indexOf("\x10\0\x10\0PN", 0, "latin1");
  return Buffer.concat([bytes.subarray(0, at), Buffer.from(hex.replaceAll(" ", ""), "hex"), bytes.subarray(at)]);
};
const OPEN = "ffffffff feff00e0 ffffffff";
const CLOSE = "feff0de0 00000000 feffdde0 00000000";

describe("gives the clean result", () => {
  test.each<[string, (folder: string, paths: string[]) => unknown]>([
    ["a file copied twice", (folder, paths) => copyFileSync(paths[3], join(folder, "copy"))],
    ["the whole series copied twice", (folder) => cpSync(join(folder, "a"), join(folder, "b"), { recursive: true })],
    ["a second export with new UIDs", (folder) => write(join(folder, "b"))],
    [
      "a localiser in another plane",
      (folder) => write(join(folder, "b"), smallVolume({ plane: "sagittal", size: [12, 10, 1] })),
    ],
    [
      "a localiser in the same plane",
      (folder) =>
        write(join(folder, "b"), smallVolume({ size: [12, 10, 1] }), () => ({
          ImageType: ["ORIGINAL", "PRIMARY", "LOCALIZER"],
        })),
    ],
    [
      "a picture without a position",
      (folder) =>
        write(join(folder, "b"), smallVolume({ size: [9, 9, 1] }), () => ({ ImagePositionPatient: undefined })),
    ],
    [
      "one instance UID for all files",
      (folder) => write(join(folder, "a"), volume, () => ({ SOPInstanceUID: "2.25.9", InstanceNumber: 1 })),
    ],
    [
      "a series UID for each file",
      (folder) => write(join(folder, "a"), volume, () => ({ SeriesInstanceUID: newUid() })),
    ],
    [
      "a description that differs in the last slices",
      (folder) => write(join(folder, "a"), volume, (z) => (z > 5 ? { SeriesDescription: "T1" } : {})),
    ],
    ["an echo time that drifts", (folder) => write(join(folder, "a"), volume, (z) => ({ EchoTime: 10 + z / 5 }))],
    [
      "a cut file beside a sound copy",
      (folder, paths) => [copyFileSync(paths[3], join(folder, "z")), truncateSync(paths[3], 1000)],
    ],
    ["no preamble", (_, paths) => paths.forEach((path) => rewrite(path, (bytes) => bytes.subarray(132)))],
    [
      "no file meta header",
      (_, paths) => paths.forEach((path) => rewrite(path, (bytes) => bytes.subarray(144 + bytes.readUint32LE(140)))),
    ],
    [
      "explicit VRs declared as implicit",
      (_, paths) =>
        rewrite(paths[2], (bytes) =>
          Buffer.from(bytes.toString("latin1").replace("1.2.840.10008.1.2.1\0", "1.2.840.10008.1.2\0\0\0"), "latin1"),
        ),
    ],
    [
      "an unknown character set",
      (folder) =>
        write(join(folder, "a"), volume, () => ({ PatientName: "Müller" })).then((paths) =>
          paths.forEach((path) =>
            rewrite(path, (bytes) =>
              Buffer.from(bytes.toString("latin1").replace("ISO_IR 192", "ISO_IR 999"), "latin1"),
            ),
          ),
        ),
    ],
    [
      "a malformed private sequence of odd length",
      (_, paths) => rewrite(paths[2], insert("09000110 5351 0000 03000000 010203")),
    ],
    [
      "a private sequence with implicit items",
      (_, paths) => rewrite(paths[2], insert(`09000110 5351 0000 ${OPEN} 09000210 03000000 414243 ${CLOSE}`)),
    ],
    [
      "a private sequence passed on as UN",
      (_, paths) => rewrite(paths[2], insert(`09000110 554e 0000 ${OPEN} 09000210 02000000 4142 ${CLOSE}`)),
    ],
    ["a 64-bit element", (_, paths) => rewrite(paths[2], insert("09000110 4f56 0000 08000000 0102030405060708"))],
    [
      "a header of 300 kB",
      (_, paths) => rewrite(paths[2], insert(`09000110 4f42 0000 e0930400 ${"00".repeat(300_000)}`)),
    ],
  ])("with %s", async (_, spoil) => {
    const folder = scratch();
    await spoil(folder, await write(join(folder, "a")));
    const series = await scanOnly(folder);
    expect(series.unusable).toBeUndefined();
    expectSameVolume(await series.load(), volume);
  });
});

describe("splits a series", () => {
  test.each<[string, (part: number, z: number) => Attributes, string]>([
    ["by echo time", (part) => ({ EchoTime: 10 + 90 * part }), "TE 100 ms"],
    ["by echo number", (part) => ({ EchoNumbers: part + 1 }), "echo 2"],
    ["by image type", (part) => ({ ImageType: ["ORIGINAL", "PRIMARY", part ? "W" : "IP"] }), "W"],
    ["by temporal position", (part) => ({ TemporalPositionIdentifier: part + 1 }), "volume 2"],
    [
      "by acquisition number",
      (part, z) => ({ AcquisitionNumber: part + 1, InstanceNumber: (z * 7 + part * 3) % 5 }),
      "volume 2",
    ],
    ["by slice times", (part, z) => ({ AcquisitionTime: `090${part}0${z}` }), "volume 2"],
    ["by instance numbers in blocks", (part, z) => ({ InstanceNumber: 8 * part + z }), "volume 2"],
    ["by interleaved instance numbers", (part, z) => ({ InstanceNumber: 2 * z + part }), "volume 2"],
  ])("%s", async (_, mark, label) => {
    const folder = scratch();
    await write(join(folder, "a"), second, (z) => mark(1, z));
    await write(join(folder, "b"), volume, (z) => mark(0, z));
    const parts = await scanSeries(folder);
    expect(parts.map(({ description }) => description)).toEqual([expect.any(String), `AX T1 (${label})`]);
    expectSameVolume(await parts[0].load(), volume);
    expectSameVolume(await parts[1].load(), second);
  });

  test("into the magnitude and phase of one Enhanced file", async () => {
    const type = (component: string) => ({ MRImageFrameTypeSequence: [{ ComplexImageComponent: component }] });
    const folder = scratch();
    await writeEnhanced(folder, [...framesOf(second, type("PHASE")), ...framesOf(volume, type("MAGNITUDE"))]);
    const [magnitude, phase] = await scanSeries(folder);
    expect([magnitude.unusable, phase.unusable]).toEqual([undefined, expect.stringContaining("phase")]);
    expectSameVolume(await magnitude.load(), volume);
  });

  test("into the echoes of one Enhanced file", async () => {
    const echo = (ms: number) => ({ MREchoSequence: [{ EffectiveEchoTime: ms }] });
    const folder = scratch();
    await writeEnhanced(folder, [...framesOf(second, echo(90)), ...framesOf(volume, echo(12))]);
    expectSameVolume(await (await scanSeries(folder))[1].load(), second);
  });
});
