import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { fromAnotherStudy, NOTHING_FOUND } from "../../src/core/notice.ts";
import { blankCase } from "../support/saved-case.ts";
import { scratchFolders } from "../support/scratch.ts";
import { caseRow, openSavedCase, reopen } from "./support/cases.ts";
import { exportTo } from "./support/export.ts";
import type { Workstation } from "./support/launch.ts";

const scratch = scratchFolders();
const PATIENT = "Phantom, Saved";
let app: Workstation;

beforeAll(async () => {
  const made = blankCase();
  const { study, series } = made.subject;
  const flair = { ...series.flair!, study: { ...study, id: "earlier", date: "2025-11-30" } };
  ({ app } = await openSavedCase(scratch(), { ...made, subject: { study, series: { ...series, flair } } }));
});
afterAll(() => app.close());

async function listedAs(status: string) {
  await app.button("Close study").click();
  await caseRow(app, PATIENT).getByText(status, { exact: true }).waitFor();
  const row = await caseRow(app, PATIENT).innerText();
  await reopen(app, PATIENT);
  return row;
}

test("the panel and the export say that a series is from another study, the export without its date", async () => {
  expect(await app.section("Volumes").innerText()).toContain("FLAIR is from another study: 30 Nov 2025");
  const to = scratch();
  await exportTo(app, to);
  const { notes } = JSON.parse(readFileSync(join(to, "measurements.json"), "utf8"));
  expect(notes).toEqual([NOTHING_FOUND, fromAnotherStudy("flair")]);
});

test("the worklist names the missing sequences beside the volume", async () => {
  expect(await listedAs("Not reviewed")).toMatch(/0\.0 mL\s+Without T1 and T2/);
});

test("confirming that there is no lesion reviews the case, once, and can be undone", async () => {
  await app.button("Confirm that there is no lesion").click();
  await app.page.keyboard.press("a");
  await listedAs("Reviewed");
  expect(await app.section("Lesions").innerText()).toContain("You have confirmed");
  await app.button("Undo: Confirm no lesion (Ctrl+Z)").click();
  await listedAs("Not reviewed");
  await app.page.keyboard.press("a");
  await listedAs("Reviewed");
  expect(app.pageErrors).toEqual([]);
});
