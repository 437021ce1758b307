import { rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { rigidMotion } from "../../src/core/geometry/affine.ts";
import { makePhantom } from "../../src/main/demo/phantom.ts";
import { writePhantomStudy } from "../../src/main/demo/write-study.ts";
import { scratchFolders } from "../support/scratch.ts";
import { launch, type Workstation } from "./support/launch.ts";
import { look } from "./support/screen.ts";

const folder = scratchFolders()();
let app: Workstation;

const alert = () => app.page.getByRole("alert").innerText();
const runners = () => app.engines("segmentation");

beforeAll(async () => {
  const elsewhere = [400, 0, 300] as const;
  const t2 = { centre: elsewhere, motion: rigidMotion([0, 0, 1], 3, [0, 0, 0], elsewhere) };
  await writePhantomStudy(folder, makePhantom(), { roles: ["t1c", "t2"], protocols: { t2 } });
  app = await launch([folder]);
});
afterAll(() => app.close());

test("a folder given as argument opens, and its images and thumbnails are there during a run", async () => {
  await app.button("Segment").click();
  expect((await look(app, "axial")).greyOf()).toBeGreaterThan(20);
  await app.button("T2").click();
  // Held still, so that the run cannot finish first.
  const [runner] = await runners();
  process.kill(runner, "SIGSTOP");
  expect((await look(app, "axial")).greyOf()).toBeGreaterThan(20);
  await app.button("Open").click();
  await expect.poll(() => app.page.getByTestId("thumbnail").count(), { timeout: 30_000 }).toBe(6);
  await app.button("Check").click();
  await app.button("Cancel").waitFor();
  process.kill(runner, "SIGCONT");
});

test("cancel ends the engine while a network blocks it, and leaves the images but no result", async () => {
  await app.section("Registration").waitFor();
  expect(await runners()).toHaveLength(1);
  const [runner] = await runners();
  await app.button("Cancel").click();
  expect(await alert()).toMatch(/cancelled/);
  await vi.waitFor(() => expect(() => process.kill(runner, 0)).toThrow(/ESRCH/), 30_000);
  expect((await look(app, "axial")).greyOf()).toBeGreaterThan(20);
  expect(await app.button("Read").isDisabled()).toBe(true);
});

test("the next run has a new engine, whose crash is explained", async () => {
  await app.button("Run again").click();
  await look(app, "axial");
  const [runner] = await runners();
  process.kill(runner, "SIGKILL");
  expect(await alert()).toMatch(/engine stopped unexpectedly/);
});

test("a series that has gone since the scan is refused by name", async () => {
  rmSync(join(folder, "series-3"), { recursive: true });
  await app.button("Run again").click();
  expect(await alert()).toMatch(/AX T2 TSE/);
});

test("an input that is not there is refused, and the welcome screen returns", async () => {
  await app.button("Close study").click();
  await app.answerDialog(join(folder, "absent"));
  await app.button(/Open a folder/).click();
  expect(await alert()).toMatch(/absent/);
  await app.button(/demo study/).waitFor();
  await expect.poll(() => app.engines("intake"), { timeout: 30_000 }).toEqual([]);
  expect(app.pageErrors).toEqual([]);
});
