import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { VERSION } from "../../../src/main/version.ts";
import { gliometer, gliometerJson } from "../../support/cli.ts";
import { scratchFolders } from "../../support/scratch.ts";

const newFolder = scratchFolders();

test("help names the commands and the regulatory status, and --version the version", async () => {
  expect((await gliometer("--help")).stdout).toMatch(/segment.*evaluate.*inspect.*convert.*not a cleared medical/s);
  expect((await gliometer("--version")).stdout).toBe(`${VERSION}\n`);
  expect(await gliometer("segment", ".")).toMatchObject({ code: 1, stderr: expect.stringContaining("--out") });
});

test("the demo finds its tumour on the patient's right, and writes its report", async () => {
  const { volumesMl, lesions, notes, files } = await gliometerJson("demo", "--out", newFolder());
  expect(lesions[0].centreLpsMm[0]).toBeLessThan(-15);
  expect(volumesMl.enhancing).toBeGreaterThan(3);
  expect(notes).toEqual([]);
  const report = files.find((file: string) => file.endsWith("report.pdf"));
  expect(readFileSync(report, "latin1")).toMatch(/^%PDF-/);
});

test("doctor gives a reason for every provider, and chooses one that works", async () => {
  const { automatic, providers } = await gliometerJson("doctor");
  expect(providers).toHaveLength(5);
  for (const { reason } of providers) expect(reason).toMatch(/\w/);
  expect(providers).toContainEqual(expect.objectContaining({ provider: automatic, works: true }));
});

test.runIf(process.platform === "linux")("setup-cuda refuses a folder without the libraries", async () => {
  const { code, stderr } = await gliometer("setup-cuda", newFolder());
  expect([code, stderr]).toEqual([1, expect.stringMatching(/do not hold onnxruntime-gpu|x64 alone/)]);
});
