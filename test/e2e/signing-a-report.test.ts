import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { FILES } from "../../src/main/store/layout.ts";
import { ballCase, LEFT_FRONTAL } from "../support/ball-case.ts";
import { pageTexts, pdfInfo, pdfText, rasterOf } from "../support/pdf.ts";
import { readSavedCase } from "../support/saved-case.ts";
import { scratchFolders } from "../support/scratch.ts";
import { caseRow, openSavedCase, reopen, takeBrush } from "./support/cases.ts";
import { openReport, previewIsCurrent, printToPdf, savePdf } from "./support/report.ts";
import { volumesShown } from "./support/screen.ts";

const scratch = scratchFolders();
const { app, folder, saved } = await openSavedCase(scratch(), ballCase([LEFT_FRONTAL, [[-20, 25, -10], 6]]));
const { page } = app;
page.setDefaultTimeout(60_000);
afterAll(() => app.close());

const field = (name: string) => page.getByRole("textbox", { name, exact: true });
const dialog = page.getByRole("dialog", { name: "Sign the report" });
const clipboard = () => app.electron.evaluate(({ clipboard }) => clipboard.readText());

async function shownPdf() {
  await previewIsCurrent(app);
  const path = join(scratch(), "report.pdf");
  await savePdf(app, path);
  return readFileSync(path);
}

/** How light each of 12 by 16 parts of a page is. */
const PARTS = [12, 16];
function lightsOf(width: number, height: number, redAt: (pixel: number) => number) {
  const sums = Array(PARTS[0] * PARTS[1]).fill(0);
  for (let i = 0; i < width * height; i++) {
    const [x, y] = [
      Math.floor((PARTS[0] * (i % width)) / width),
      Math.floor((PARTS[1] * Math.floor(i / width)) / height),
    ];
    sums[x + PARTS[0] * y] += (redAt(i) * sums.length) / (width * height);
  }
  return sums;
}
function lightsOfPdf(pdf: Uint8Array) {
  const { width, height, rgb } = rasterOf(pdf, 2);
  return lightsOf(width, height, (pixel) => rgb[3 * pixel]);
}
const worstGap = (a: number[], b: number[]) => Math.max(...a.map((light, n) => Math.abs(light - b[n])));

test("the PDF has the figures that the window shows", async () => {
  const volumes = await volumesShown(app);
  await page.getByRole("tab", { name: "Measurements" }).click();
  await app.section("Measurements").getByRole("listitem", { name: "Lesion 2", exact: true }).waitFor();
  const lesions = await app.section("Measurements").innerText();
  const figures = lesions.match(/[\d.]+( × [\d.]+)+ mm|[\d.]+ (mL|mm²)/g)!;
  expect(figures.filter((figure) => figure.includes("×")).length).toBeGreaterThanOrEqual(2);
  await openReport(app);
  const text = pdfText(await shownPdf());
  for (const [name, volume] of Object.entries(volumes))
    expect(text).toContain(`${name.replace(/ \(.*/, "")} ${volume}`);
  for (const figure of figures) expect(text).toContain(figure);
});

test("the preview and the print are that PDF", async () => {
  const pdf = await shownPdf();
  const png = await page.evaluate<string>("document.querySelector('[aria-label=Preview] canvas').toDataURL()");
  const { width, height, base64 } = await app.electron.evaluate(({ nativeImage }, png) => {
    const image = nativeImage.createFromDataURL(png);
    return { ...image.getSize(), base64: image.toBitmap().toString("base64") };
  }, png);
  const bgra = Buffer.from(base64, "base64");
  expect(
    worstGap(
      lightsOf(width, height, (pixel) => bgra[4 * pixel + 2]),
      lightsOfPdf(pdf),
    ),
  ).toBeLessThan(10);
  const printed = await printToPdf(app);
  expect(pageTexts(printed)).toEqual(pageTexts(pdf).map(() => ""));
  expect(pdfInfo(printed)).toContain("(A4)");
  // A picture of any other kind is encoded while the page stands still.
  expect(printed.toString("latin1")).toContain("/DCTDecode");
  expect(worstGap(lightsOfPdf(printed), lightsOfPdf(pdf))).toBeLessThan(15);
});

test("typing reaches the PDF and the clipboard, and adds little to the journal", async () => {
  const before = (await saved()).place.nextNumber;
  await field("Impression").click();
  await page.keyboard.press("Control+End");
  const typed = " Likely <b>glioma</b>; biopsy is advised. 经验";
  await page.keyboard.type(typed, { delay: 5 });
  expect(pdfText(await shownPdf())).toContain(typed.trim());
  expect((await saved()).place.nextNumber - before).toBeLessThan(typed.length / 4);
  await app.button("Copy text").click();
  const [findings, impression] = [await field("Findings").inputValue(), await field("Impression").inputValue()];
  await expect.poll(clipboard).toBe(`FINDINGS\n${findings}\n\nIMPRESSION\n${impression}`);
});

test("hiding identities changes the screen and not the file", async () => {
  await page.keyboard.press("Control+Shift+H");
  await page.getByText("Identities are hidden on the screen only").waitFor();
  expect(pdfText(await shownPdf())).toContain("Phantom, Saved");
  await page.keyboard.press("Control+Shift+H");
  await page.getByText("Identities are hidden on the screen only").waitFor({ state: "detached" });
});

test("signing lists the unreviewed lesions, needs a name, and keeps the PDF in the case", async () => {
  await previewIsCurrent(app);
  await app.button("Sign…").click();
  expect(await dialog.getByRole("listitem").allInnerTexts()).toEqual([
    expect.stringMatching(/Lesion 1\s+left/),
    expect.stringMatching(/Lesion 2\s+right/),
  ]);
  expect(await app.button("Sign anyway").isDisabled()).toBe(true);
  await page.keyboard.type("Test Reader\n");
  expect([await field("Your name").inputValue(), (await saved()).signings]).toEqual(["Test Reader", []]);
  await app.button("Sign anyway").click();
  await app.button("Amend").waitFor();
  const pdf = await shownPdf();
  const [{ signature }] = (await saved()).signings;
  expect(pdf.equals(readFileSync(join(folder, FILES.report(signature))))).toBe(true);
  expect(pdfText(pdf)).toContain("Signed by Test Reader");
  expect(await field("Findings").isEditable()).toBe(false);
  await app.button("Close study").click();
  await caseRow(app, "Phantom, Saved").getByText("Signed", { exact: true }).waitFor();
});

test("looking at a signed case leaves it signed", async () => {
  await reopen(app, "Phantom, Saved");
  await page.getByRole("navigation").getByRole("button", { name: "Compare" }).click();
  await openReport(app);
  expect(await page.getByTestId("report-standing").innerText()).toBe("Signed by Test Reader.");
  expect((await saved()).place.summary.isSigned).toBe(true);
});

test("an edit starts a new draft, whose old text must be checked; the signed version stays", async () => {
  await page.getByRole("navigation").getByRole("button", { name: "Read" }).click();
  await page.getByRole("tab", { name: "Contours" }).click();
  await (
    await takeBrush(app)
  )(0.45, 0.4);
  await openReport(app);
  const draft = pdfText(await shownPdf());
  expect(draft).toMatch(/DRAFT.*the measurements have changed since it was written/);
  await app.button("Sign…").click();
  expect(await field("Your name").isDisabled()).toBe(true);
  await app.button("Cancel").click();
  await app.button("I have checked my text").click();
  expect(pdfText(await shownPdf())).not.toContain("have changed");

  await app.button(/^Version 1/).click();
  const [first] = readdirSync(folder).filter((name) => name.endsWith(".pdf"));
  expect((await shownPdf()).equals(readFileSync(join(folder, first)))).toBe(true);
  expect(app.pageErrors).toEqual([]);
});

test("text that is typed just before the window closes is kept", async () => {
  await app.button(/^Draft/).click();
  await previewIsCurrent(app);
  const window = await app.electron.browserWindow(page);
  await field("Findings").fill("Last words.");
  await Promise.all([page.waitForEvent("close"), window.evaluate((closing) => closing.close()).catch(String)]);
  expect((await readSavedCase(folder)).decisions.wording!.findings!.text).toBe("Last words.");
});
