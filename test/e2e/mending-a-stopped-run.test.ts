import { afterAll, beforeAll, expect, test } from "vitest";
import { rigidMotion } from "../../src/core/geometry/affine.ts";
import { makePhantom } from "../../src/main/demo/phantom.ts";
import { writePhantomStudy } from "../../src/main/demo/write-study.ts";
import { scratchFolders } from "../support/scratch.ts";
import { launch, type Workstation } from "./support/launch.ts";
import { drag, isBlue, isOverlay, look, middleOf, view, volumesShown } from "./support/screen.ts";

const folder = scratchFolders()();
let app: Workstation;

const card = (name: string) => app.section("Registration").getByRole("group", { name, exact: true });
const field = (name: string) => app.page.getByRole("spinbutton", { name });
const type = async (name: string, value: string) => {
  await field(name).fill(value);
  await field(name).press("Enter");
};

beforeAll(async () => {
  const protocols = {
    t2: { motion: rigidMotion([1, 0, 0], 180, [0, 0, 5]), size: [256, 320, 40] as const },
    flair: { size: [208, 208, 16] as const },
  };
  await writePhantomStudy(folder, makePhantom(), { roles: ["t1", "t2", "flair"], protocols });
  app = await launch([folder]);
  await app.section("Which series is the contrast T1?").getByRole("button", { name: "There is no" }).click();
  await app.page.getByRole("listitem", { name: "SAG T1" }).getByRole("button", { name: "T1", exact: true }).click();
  await app.page.getByLabel("Model").selectOption({ label: "SoResU-Net alone" });
  await app.button("Segment").click();
});
afterAll(() => app.close());

test("an upside-down T2 and a FLAIR of part of the brain stop the run, each named", async () => {
  await app.button("Run again").waitFor();
  expect(await card("T2").innerText()).toMatch(/Registration: .*could not be registered/);
  expect(await card("FLAIR").innerText()).toMatch(/Coverage: .*only part of the brain/);
  expect([await app.button("Accept and read").count(), await app.button("Read").isEnabled()]).toEqual([0, false]);
  expect((await look(app, "axial")).spots(isBlue).length).toBeGreaterThan(200);
});

test("the flicker goes back and forth between a sequence and the reference", async () => {
  await app.button("T2").click();
  await app.button("Flicker").click();
  for (const name of ["T1", "T2", "T1"]) {
    await expect.poll(() => view(app, "axial").getAttribute("aria-label"), { timeout: 20_000 }).toMatch(name);
  }
});

test("a nudge shows as it is dragged", async () => {
  await app.button("Alone").click();
  await card("T2").getByRole("button", { name: "Nudge" }).click();
  await app.button("Start from the scanner's position").click();
  await type("Turn sagittal", "180");
  const head = async () => middleOf((await look(app, "axial")).spots(([r, g, b]) => r === g && g === b && g > 40));
  const before = await head();
  await drag(app, "axial", { x: 15, y: 0 }, "left");
  expect(Math.abs((await head()).x - before.x - 15)).toBeLessThan(2);
  expect(Number(await field("Shift R to L").inputValue())).toBeGreaterThan(3);
});

test("with the T2 turned over, the FLAIR dropped and the mask extended, the run finds the tumour", async () => {
  const outlineWidth = async () => {
    await app.page.keyboard.press("h");
    const columns = (await look(app, "axial")).spots(isBlue).map(({ x }) => x);
    const bar = view(app, "axial").locator(".bar");
    await app.page.keyboard.press("h");
    const mmPerPixel = parseFloat(await bar.innerText()) / (await bar.boundingBox())!.width;
    return (Math.max(...columns) - Math.min(...columns)) * mmPerPixel;
  };
  await type("Extend by", "4");
  await card("FLAIR").getByRole("button", { name: "Drop" }).click();
  const widthMm = await outlineWidth();
  await app.button("Run again").click();
  await app.section("Registration").waitFor();
  expect(await app.section("Registration").innerText()).not.toMatch(/FLAIR|could not/);
  expect(Math.abs((await outlineWidth()) - widthMm - 8)).toBeLessThan(3);

  await app.button("Accept and read").click();
  const volumes = await volumesShown(app);
  expect([volumes["Enhancing tumour"], volumes["Tumour core"]]).toEqual(["not assessable", "not assessable"]);
  expect(parseFloat(volumes["Whole tumour"])).toBeGreaterThan(30);
  expect(await app.page.getByLabel("How the result was made").innerText()).toMatch(
    /T1, T2\s+Networks\s+SoResU-Net, on /,
  );
  const seen = await look(app, "axial");
  expect(middleOf(seen.spots(isOverlay)).x).toBeLessThan(seen.width / 2);
  expect(app.pageErrors).toEqual([]);
});
