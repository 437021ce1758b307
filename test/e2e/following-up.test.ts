import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { followUpOf } from "../../src/main/follow-up/index.ts";
import { pdfText } from "../support/pdf.ts";
import { readWholeCase } from "../support/saved-case.ts";
import { scratchFolders } from "../support/scratch.ts";
import { LEFT, LOW, lying, RIGHT, saveVisit, visitOf } from "../support/time-series.ts";
import { libraryOf, saveState } from "./support/cases.ts";
import { choose, compareCase, isIdle, pane, textOf } from "./support/compare.ts";
import { launch, type Workstation } from "./support/launch.ts";
import { openReport, savePdf } from "./support/report.ts";
import { isYellow, look, middleOf, type Rgb } from "./support/screen.ts";

const scratch = scratchFolders();
const isGrown = ([r, g, b]: Rgb) => r > g + 45 && g > b + 15;
const isShrunk = ([r, g, b]: Rgb) => b > g + 40 && g > r + 30;
let app: Workstation;
let folders: string[];
let priorJournals: Buffer[];
const journalsOfPriors = () => folders.slice(0, 2).map((folder) => readFileSync(join(folder, "journal.json-seq")));
const lesion = (name: string) => app.section("Lesions against the prior").getByRole("listitem", { name });

beforeAll(async () => {
  const profile = scratch();
  const first = [
    { centre: RIGHT, radiusMm: 16, oedemaMm: 10 },
    { centre: LOW, radiusMm: 7 },
  ];
  const visits = {
    "2025-06-02": visitOf(first, lying([1, 0.3, -0.5], 9, [4, -3, 5])),
    "2025-09-01": visitOf([{ centre: RIGHT, radiusMm: 10 }], lying([-0.4, 1, 0.6], 7, [-5, 3, -3])),
    "2025-11-20": visitOf([
      { centre: RIGHT, radiusMm: 13, oedemaMm: 8 },
      { centre: LEFT, radiusMm: 8 },
    ]),
  };
  folders = [];
  for (const [date, made] of Object.entries(visits))
    folders.push((await saveVisit(libraryOf(profile), made, date)).folder);
  priorJournals = journalsOfPriors();
  app = await launch([], [], profile);
  await compareCase(app, "20 Nov 2025");
});
afterAll(() => app.close());

test("the comparison can be cancelled, which ends its engine, and taken up again", async () => {
  await app.page.getByRole("status").filter({ hasText: "Registering" }).getByRole("button", { name: "Cancel" }).click();
  await expect.poll(() => app.engines("follow-up")).toEqual([]);
  expect(await textOf(app, "Timeline")).not.toContain("Not registered");
  await app.button("Continue").click();
  await pane(app, "Change").page.getByTestId("change-key").waitFor();
  await isIdle(app);
});

test("the prior lies where the current study does, and scrolls with it", async () => {
  await app.page.keyboard.press("h");
  const [then, now] = [await look(pane(app, "Prior"), "axial"), await look(pane(app, "Current"), "axial")];
  const widthOf = (seen: typeof then) => {
    const xs = seen.spots(isYellow).map(({ x }) => x);
    return { middle: (Math.max(...xs) + Math.min(...xs)) / 2, width: Math.max(...xs) - Math.min(...xs) };
  };
  expect(widthOf(now).middle).toBeLessThan(now.width / 2);
  expect(Math.abs(widthOf(then).middle - widthOf(now).middle)).toBeLessThan(2.5);
  expect(widthOf(now).width / widthOf(then).width).toBeCloseTo(1.3, 0.7);
  expect(await textOf(app, "Prior")).toMatch(/1 Sept 2025 · 80 days earlier.*1 Sept 2025/);

  const positions = () => app.page.getByTestId("position").allInnerTexts();
  await app.section("Prior").getByRole("img").hover();
  await app.page.mouse.wheel(0, 240);
  await expect.poll(positions).toEqual(Array(3).fill("Axial · z 30.0 mm"));
});

test("the map shows growth on the last study and shrinking on the first, by the known amounts", async () => {
  const amounts = async () => (await app.page.getByTestId("change-key").innerText()).match(/[\d.]+/g)!.map(Number);
  const ballMl = (radiusMm: number) => (4 / 3) * Math.PI * (radiusMm / 10) ** 3;
  const grown = await look(pane(app, "Change"), "axial");
  expect(middleOf(grown.spots(isGrown)).x).toBeLessThan(grown.width / 2);
  expect(await amounts()).toEqual([expect.closeTo(ballMl(13) - ballMl(10) + ballMl(8), 0.3), 0]);

  await app.section("Timeline").getByRole("button", { name: "2 Jun 2025" }).click();
  await expect
    .poll(amounts, { timeout: 60_000 })
    .toEqual([expect.closeTo(ballMl(8), 0.5), expect.closeTo(ballMl(16) - ballMl(13) + ballMl(7), 0.3)]);
  expect((await look(pane(app, "Change"), "axial")).spots(isShrunk).length).toBeGreaterThan(200);
  expect(await textOf(app, "Lesions against the prior")).toMatch(
    /Lesion 1.*Was 1.*Lesion 2 left New.*Lesion 2 left Prior's, gone/,
  );
});

test("with a baseline the nadir follows, and progression soon after radiotherapy needs confirmation", async () => {
  expect(await textOf(app, "Response")).toContain("No baseline has been chosen");
  await choose(app, "Baseline", "2 Jun 2025");
  expect(await textOf(app, "Timeline")).toMatch(/1 Sept 2025 Nadir.*2 Jun 2025 Baseline/);
  expect(await textOf(app, "Response")).toMatch(
    /Progression Suggested.*at the nadir \(\+(6[5-9]|7[0-3]).*Lesion 2 is new/,
  );

  await app.button("Treatment…").click();
  await app.page.getByLabel("Date of surgery").fill("2025-05-12");
  await app.button("Add surgery").click();
  await app.page.getByLabel("Start of radiotherapy").fill("2025-07-18");
  await app.page.getByLabel("End of radiotherapy").fill("2025-08-28");
  await app.button("Add radiotherapy").click();
  await app.button("Close").click();
  expect(await app.page.getByRole("img", { name: "Volumes over time" }).textContent()).toMatch(/RT.*Surgery/);
  expect(await textOf(app, "Response")).toContain("within 12 weeks of radiotherapy");
});

test("a corrected match makes a confirmation lapse, and taking it back restores it", async () => {
  await choose(app, "Steroids", "None");
  await app.button("Confirm").click();
  expect(await textOf(app, "Response")).toContain("Confirmed by the reader");
  await lesion("Lesion 2").getByRole("button", { name: "Correct" }).click();
  await app.page.getByLabel("It was Lesion 2").click();
  expect(await lesion("Lesion 2").innerText()).toMatch(/Was 2.*your match/);
  expect(await textOf(app, "Response")).toMatch(/Suggested, not confirmed.*progression, has lapsed/);
  await app.button("Automatic").click();
  expect(await textOf(app, "Response")).toContain("Confirmed by the reader");
});

test("an edit in Read makes it lapse too", async () => {
  const afterKey = async (key: string) => {
    await app.page.getByRole("navigation").getByRole("button", { name: "Read" }).click();
    await app.section("Volumes").waitFor();
    await app.page.keyboard.press(key);
    await app.page.getByRole("navigation").getByRole("button", { name: "Compare" }).click();
    await app.page.getByTestId("change-key").waitFor();
    return textOf(app, "Response");
  };
  expect(await afterKey("Control+z")).toMatch(/No suggestion.*this study have not been reviewed.*has lapsed/);
  expect(await afterKey("Control+Shift+z")).toContain("Confirmed by the reader");
});

test("the report's follow-up is the window's, and no other case was written to", async () => {
  await app.page.getByLabel("Lesion 2 is a target").click();
  await choose(app, "Measure", "Whole tumour");
  await isIdle(app);
  await choose(app, "By", "Volume");
  await choose(app, "Change the category", "Stable disease");
  await saveState(app, "Saved");
  const whole = await readWholeCase(folders[2]);
  const { response, changes, newLesions, method } = (await followUpOf(whole))!;
  expect([response?.category, response?.isConfirmed, newLesions]).toEqual(["Stable disease", true, ["Lesion 2"]]);
  expect(method).toBe("RANO 2.0 by volume of the whole tumour, with 1 target lesion.");
  for (const reason of response!.reasons) expect(await textOf(app, "Response")).toContain(reason);
  const cells = changes.rows.flatMap(({ title, earlier, now }) => [title, ...earlier.flatMap(Object.values), now]);
  expect(await textOf(app, "Change since")).toContain(cells.filter(Boolean).join(" "));
  expect(whole.decisions.measuring?.method).toBe("whole");
  expect(journalsOfPriors()).toEqual(priorJournals);
});

test("no date shows while identities are hidden", async () => {
  await app.page.keyboard.press("Control+Shift+H");
  await app.section("Timeline").getByText("Day 171").waitFor();
  expect(await app.page.locator("main").innerHTML()).not.toMatch(/\b2025\b|Phantom/);
  await app.page.keyboard.press("Control+Shift+H");
});

test("an earlier case has the same plan, and no later study as its prior", async () => {
  await app.section("Timeline").getByRole("row", { name: "1 Sept 2025" }).getByTitle("Open this case").click();
  await app.section("Volumes").waitFor();
  await expect.poll(() => app.engines("follow-up")).toEqual([]);
  await app.page.getByRole("navigation").getByRole("button", { name: "Compare" }).click();
  await app.page.getByTestId("category").getByText("Partial response").waitFor();
  expect(await textOf(app, "Response")).toContain("a response must hold on a later scan");
  expect(await textOf(app, "Timeline")).toMatch(/20 Nov 2025 Later/);
});

test("the printed report has the follow-up, and comparing a signed case leaves it signed", async () => {
  await isIdle(app);
  await openReport(app);
  const path = join(scratch(), "report.pdf");
  await savePdf(app, path);
  expect(pdfText(readFileSync(path))).toMatch(/Partial response/i);
  await app.button("Sign…").click();
  await app.page.getByLabel("Your name").fill("Test Reader");
  await app.page.getByRole("dialog").getByRole("button", { name: /^Sign/ }).click();
  await app.button("Amend").waitFor();
  await saveVisit(dirname(folders[0]), visitOf([]), "2025-04-01");
  const journals = journalsOfPriors();
  await app.page.getByRole("navigation").getByRole("button", { name: "Compare" }).click();
  await app.page.getByTestId("category").waitFor();
  expect(await textOf(app, "Timeline")).toContain("1 Apr 2025");
  await saveState(app, "Saved");
  expect(journalsOfPriors()).toEqual(journals);
  expect(app.pageErrors).toEqual([]);
});
