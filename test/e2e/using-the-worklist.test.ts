import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { withPatient, writeSavedCase } from "../support/saved-case.ts";
import { scratchFolders } from "../support/scratch.ts";
import { eventsOf, smallCase } from "../support/small-case.ts";
import { caseRow, libraryOf, reopen } from "./support/cases.ts";
import { launch, type Workstation } from "./support/launch.ts";

const scratch = scratchFolders();
const [profile, otherProfile] = [scratch(), scratch()];
const MARKUP = "<b>Müller</b>, Zoë";
const folders: Record<string, string> = {};
let app: Workstation;

const patients = () => app.section("Worklist").locator("button.open").allInnerTexts();
const alertOf = ({ page }: Workstation) => page.getByRole("alert").innerText();
const snapshot = (folder: string) => [statSync(folder).mtimeMs, ...readdirSync(folder)];

beforeAll(async () => {
  const made = smallCase();
  const edits = eventsOf(made.segmentation, [
    [10, 100, 4],
    [200, 11, 2],
  ]);
  for (const name of ["Unchecked", "Newer", "Damaged", MARKUP]) {
    const events = name === "Unchecked" ? [] : [{ kind: "checked" as const }, ...edits];
    folders[name] = await writeSavedCase(libraryOf(profile), withPatient(made, name, `P${name.length}`), events);
  }
  const journal = join(folders.Damaged, "journal.json-seq");
  writeFileSync(journal, readFileSync(journal, "utf8").replace('"number":2', '"number":7'));
  app = await launch([], [], profile);
});
afterAll(() => app.close());

test("the worklist shows each case's patient, date, status and volume, as text", async () => {
  expect(await caseRow(app, MARKUP).innerText()).toMatch(/4 Mar 2026[^]*In progress\s+0\.50 mL/);
  expect(await caseRow(app, "Unchecked").innerText()).toMatch(/Not checked\s+0\.39 mL/);
  expect(await patients()).toEqual([MARKUP, "Damaged", "Newer", "Unchecked"]);
});

test("search ignores accents and capitals, and needs every word", async () => {
  const search = app.page.getByRole("searchbox");
  await search.pressSequentially("zoe MULLER 2026-03");
  expect(await patients()).toEqual([MARKUP]);
  await search.pressSequentially(" p9");
  await app.page.getByText("No case matches").waitFor();
  await search.clear();
});

test("a case that has become newer since the listing is refused untouched", async () => {
  await caseRow(app, "Newer").waitFor();
  writeFileSync(join(folders.Newer, "case.json"), '{"format": 999}');
  const before = snapshot(folders.Newer);
  await app.button("Newer").click();
  expect(await alertOf(app)).toMatch(/newer version/);
  expect(snapshot(folders.Newer)).toEqual(before);
});

test("a case whose check was never accepted opens on Check, and remembers the acceptance", async () => {
  await app.button("Unchecked").click();
  await app.button("Accept and read").click();
  await app.button("Close study").click();
  await caseRow(app, "Unchecked").getByText("Not reviewed").waitFor();
  await app
    .section("Worklist")
    .getByText(/newer version/)
    .waitFor();
});

test("a damaged edit is named, and the case opens", async () => {
  await reopen(app, "Damaged");
  expect(await alertOf(app)).toMatch(/Change 2 of 3 is damaged/);
});

test("another user of the case folder can neither open nor delete an open case, until the first lets go", async () => {
  writeFileSync(join(otherProfile, "settings.json"), JSON.stringify({ caseFolder: libraryOf(profile) }));
  const second = await launch([], [], otherProfile);
  try {
    await second.button("Damaged").click();
    expect(await alertOf(second)).toMatch(/open in another Gliometer window/);
    await second.button("Dismiss").click();
    await caseRow(second, "Damaged").getByTitle("Delete this case").click();
    await second.button("Move to the bin").click();
    expect(await alertOf(second)).toMatch(/open in another Gliometer window/);
    await app.button("Close study").click();
    await expect.poll(() => snapshot(folders.Damaged).join(), { timeout: 30_000 }).not.toMatch(/lock-/);
    await reopen(second, "Damaged");
  } finally {
    await second.close();
  }
  expect(snapshot(folders.Damaged).join()).not.toMatch(/lock-/);
});

test("delete asks first, then moves the whole case to the bin", async () => {
  const files = readdirSync(folders[MARKUP]);
  for (const answer of ["Keep it", "Move to the bin"]) {
    expect(existsSync(folders[MARKUP])).toBe(true);
    await caseRow(app, MARKUP).getByTitle("Delete this case").click();
    expect(await app.page.getByRole("dialog").innerText()).toMatch(/Zoë[^]*with its 2 edits/);
    await app.button(answer).click();
  }
  await caseRow(app, MARKUP).waitFor({ state: "detached" });
  expect(readdirSync(join(profile, "data/Trash/files", basename(folders[MARKUP])))).toEqual(files);
  expect(await patients()).toEqual(["Unchecked", "Damaged"]);
  expect(app.pageErrors).toEqual([]);
});
