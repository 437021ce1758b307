import { afterAll, beforeAll, expect, test } from "vitest";
import { LABEL } from "../../src/core/labels.ts";
import { makePhantom } from "../../src/main/demo/phantom.ts";
import { phantomCase } from "../support/saved-case.ts";
import { scratchFolders } from "../support/scratch.ts";
import { openSavedCase } from "./support/cases.ts";
import type { Workstation } from "./support/launch.ts";
import { previewIsCurrent } from "./support/report.ts";
import { view } from "./support/screen.ts";

const scratch = scratchFolders();
let app: Workstation;

beforeAll(async () => {
  const phantom = makePhantom();
  const labels = { ...phantom.labels, data: phantom.labels.data.map((label) => label && LABEL.oedema) };
  ({ app } = await openSavedCase(scratch(), phantomCase(phantom, { labels })));
});
afterAll(() => app.close());

test("it opens on FLAIR, until the reader asks for another sequence", async () => {
  await expect.poll(() => view(app, "axial").innerText()).toContain("FLAIR");
  await app.button("Contrast T1").click();
  await expect.poll(() => view(app, "axial").innerText()).toContain("Contrast T1");
});

test("in a window of 1280 by 720 the toolbar is one line, and the panel's buttons hold their words", async () => {
  await app.resize(1280, 720);
  const [first, last] = [await app.button("FLAIR").boundingBox(), await app.button("Disagreement").boundingBox()];
  expect(last!.y).toBe(first!.y);
  expect(await app.button("Go to the report").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});

test("the panel's foot leads on to the report", async () => {
  await app.button("Go to the report").click();
  await previewIsCurrent(app);
  expect(await app.page.getByRole("textbox", { name: "Impression" }).inputValue()).toContain("right-sided");
  expect(app.pageErrors).toEqual([]);
});
