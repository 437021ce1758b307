import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { mapRoles } from "../../src/core/roles.ts";
import { seededRandom } from "../../src/main/demo/random.ts";
import { writeSeries } from "../../src/main/demo/write-series.ts";
import { scanInput } from "../../src/main/intake/index.ts";
import type { NewCase } from "../../src/main/store/create-case.ts";
import { blankCase, writeSavedCase } from "../support/saved-case.ts";
import { scratchFolders } from "../support/scratch.ts";
import { review, RIGHT, visitOf, withStudy } from "../support/time-series.ts";
import { libraryOf, saveState } from "./support/cases.ts";
import { choose, compareCase, isIdle, textOf } from "./support/compare.ts";
import { launch, type Workstation } from "./support/launch.ts";

const scratch = scratchFolders();
let app: Workstation;
let current: string;

beforeAll(async () => {
  const profile = scratch();
  const save = (made: NewCase) => writeSavedCase(libraryOf(profile), made, review(made));
  const nobody = { name: "", id: "", birthDate: "", sex: "" };
  const asNifti = (made: NewCase, description: string) =>
    withStudy(made, {
      id: "one path",
      format: "nifti",
      date: "",
      description,
      patient: { ...nobody, key: "one path" },
    });
  const made = visitOf([{ centre: RIGHT, radiusMm: 17, oedemaMm: 13 }]);
  current = await save(asNifti(made, "visit-b"));
  // All phantoms share their deep anatomy, so the stranger's brain is noise.
  const random = seededRandom(3);
  const images = mapRoles(made.images, ({ grid, data }) => ({
    grid,
    data: data.map((value) => (value > 100 ? 200 + 600 * random() : 0)),
  }));
  await save(asNifti({ ...made, images }, "stranger"));
  await save(withStudy(made, { id: "demo study", date: "2026-01-15", patient: await demoPatient() }));
  mkdirSync(join(libraryOf(profile), "damaged.case"));
  app = await launch([], [], profile);
  await compareCase(app, "visit-b");
});
afterAll(() => app.close());

/** As intake reads it from the demo's files. */
async function demoPatient() {
  const folder = scratch();
  await writeSeries(folder, blankCase().images.t1c!);
  return (await scanInput([folder])).listing.studies[0].patient;
}

async function giveDate(row: string, date: string) {
  await app.section("Timeline").getByRole("row", { name: row }).getByTitle("Set its date").click();
  await app.page.getByRole("dialog").getByRole("textbox").fill(date);
  await app.button("Set the date").click();
}

test("NIfTI cases are not taken for one patient's until the reader joins and dates them", async () => {
  await app.section("Prior").getByText("This study has no date").waitFor();
  await giveDate("visit-b", "2025-08-01");
  await app.section("Prior").getByText("does not say whose it is").waitFor();
  expect(await textOf(app, "Timeline")).not.toContain("stranger");
  expect(await textOf(app, "Timeline")).toContain("1 case in the worklist cannot be read");

  await app.button("Join a case…").click();
  await app.page.getByLabel("Search the cases").pressSequentially("stra");
  await app.page.getByRole("dialog").getByRole("button", { name: "stranger" }).click();
  await app.button("They are the same patient").click();
  await app.section("Timeline").getByText("Needs a date").waitFor();
  await giveDate("stranger", "2025-05-01");
  await app.section("Prior").getByText("92 days earlier").waitFor();
});

test("another person's brain is not registered, and gets no map, match or category by itself", async () => {
  await app.page.getByRole("alert").getByText("Check that both are of the same patient").waitFor();
  await isIdle(app);
  await choose(app, "Baseline", "1 May 2025");
  expect(await app.page.getByTestId("change-key").count()).toBe(0);
  expect(await textOf(app, "Response")).toMatch(/No suggestion.*have not been matched/);

  await app.button("Correct").click();
  await app.page.getByLabel("It was Lesion 1").click();
  expect(await textOf(app, "Response")).toMatch(/Stable disease.*the brain does not match/);
});

test("a case can be left out, counted again, and separated", async () => {
  await app.page.getByTitle("Leave it out").click();
  await app.section("Prior").getByText("No earlier study").waitFor();
  await app.page.getByTitle("Count it again").click();
  await app.page.getByTestId("category").waitFor();
  await app.button("Join a case…").click();
  await app.button("Separate").click();
  await app.button("Close").click();
  expect(await textOf(app, "Timeline")).toMatch(/1 Aug 2025 Current visit-b whole [\d.]+ mL 1 case in/);
  await saveState(app, "Saved");
  expect(readFileSync(join(current, "journal.json-seq"), "utf8")).toContain('"isSamePatient":false');
});

test("a join takes over the other case's dates, and holds from its side too", async () => {
  await app.button("Close study").click();
  await compareCase(app, "stranger");
  await app.button("Join a case…").click();
  await app.page.getByRole("dialog").getByRole("button", { name: "visit-b" }).click();
  await app.button("They are the same patient").click();
  await app.section("Timeline").getByText("1 Aug 2025").waitFor();
  await saveState(app, "Saved");
  await app.button("Close study").click();
  await compareCase(app, "visit-b");
  await app.section("Timeline").getByText("stranger").waitFor();
});

test("the demo offers an earlier study, whose unreviewed contours give no category", async () => {
  await app.button("Close study").click();
  await compareCase(app, "Demo, Phantom");
  await app.button("Add an earlier demo study").click();
  // From a ball of 13 mm in radius to one of 17 mm, where the networks draw the first.
  const [grewMl, shrankMl] = (await app.page.getByTestId("change-key").innerText()).match(/[\d.]+/g)!.map(Number);
  expect(Math.abs(grewMl / 11.4 - 1)).toBeLessThan(0.35);
  expect(shrankMl).toBeLessThan(0.5);
  await isIdle(app);
  await choose(app, "Baseline", "16 Oct 2025");
  expect(await textOf(app, "Response")).toContain("The contours of 16 Oct 2025 have not been reviewed");
  expect(await textOf(app, "Lesions against the prior")).toMatch(/Lesion 1 right Target.*Was 1/);
  expect(app.pageErrors).toEqual([]);
});
