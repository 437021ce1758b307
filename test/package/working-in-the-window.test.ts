import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { hasOfficial } from "../../scripts/electron-runtime.mjs";
import { formatVolume } from "../../src/core/volumes.ts";
import { writeDemoStudy } from "../../src/main/demo/write-study.ts";
import { takeBrush, saveState } from "../e2e/support/cases.ts";
import type { Workstation } from "../e2e/support/launch.ts";
import { openReport } from "../e2e/support/report.ts";
import { volumesShown } from "../e2e/support/screen.ts";
import { pageTexts, pdfText, rasterOf } from "../support/pdf.ts";
import { confinedUsers, describeBuilt, packagedProgram } from "./support/built.ts";
import { leaksIn } from "./support/confine.ts";
import { openDesktop } from "./support/desktop.ts";
import { openWindow } from "./support/open-window.ts";
import { startPrinter } from "./support/printer.ts";

const newUser = confinedUsers();

/** A printer gets pictures, fitted to its margins. So: the share of the first page's black in each tenth of its extent. */
function inkOf(pdf: Uint8Array) {
  const ink = rasterOf(pdf, 2).where((...colour) => Math.max(...colour) < 15);
  const [top, bottom] = [ink[0].y, ink.at(-1)!.y + 0.01];
  const tenthOf = (y: number) => Math.floor((10 * (y - top)) / (bottom - top));
  return Array.from({ length: 10 }, (_, n) => ink.filter(({ y }) => tenthOf(y) === n).length / ink.length);
}

describeBuilt("the packaged workstation, for a user who is not root", () => {
  const user = newUser();
  const inHome = (name: string) => join(user.home, name);
  let desktop: Awaited<ReturnType<typeof openDesktop>>;
  let printer: Awaited<ReturnType<typeof startPrinter>>;
  let window: Awaited<ReturnType<typeof openWindow>>;
  let corrected: string;
  const app = () => window as unknown as Workstation;
  const goTo = (name: string) => window.page.getByRole("navigation").getByRole("button", { name }).click();
  const wholeTumour = async () => (await volumesShown(app()))["Whole tumour"];

  beforeAll(async () => {
    desktop = await openDesktop();
    printer = await startPrinter(user);
    await writeDemoStudy(inHome("Demo study é"));
    window = await openWindow(user, { DISPLAY: desktop.display, CUPS_SERVER: printer.socket }, "Demo study é");
  });
  afterAll(async () => {
    desktop.close();
    await printer.stop();
  });

  test("opens the folder that is its argument, and segments it", async () => {
    await window.button("Segment").click();
    await window.button("Accept and read").click();
    expect(parseFloat((await volumesShown(app()))["Tumour core"])).toBeGreaterThan(15);
    expect(await window.page.getByText("Test build").first().isVisible()).toBe(!hasOfficial());
  });

  test("takes a correction", async () => {
    const proposed = await wholeTumour();
    const dab = await takeBrush(app());
    for (const down of [0.3, 0.35, 0.4, 0.45, 0.5]) await dab(0.6, down);
    await expect.poll(wholeTumour).not.toBe(proposed);
    await saveState(app(), "Saved");
    corrected = await wholeTumour();
  });

  test("compares it with an earlier study", async () => {
    await goTo("Compare");
    await window.button("Add an earlier demo study").click();
    await window.section("Lesions against the prior").getByRole("listitem").first().waitFor();
  });

  test("signs the report, and saves it with the corrected volume", async () => {
    await openReport(app());
    await window.page.getByRole("textbox", { name: "Impression" }).pressSequentially("Mispelt. ");
    await window.button("Sign…").click();
    await window.page.getByLabel("Your name").fill("Test Reader");
    await window.page.getByRole("dialog").getByRole("button", { name: /^Sign/ }).click();
    await window.button("Amend").waitFor();
    await window.button("Save PDF").click();
    await desktop.answer("Save the report", inHome("signed.pdf"));
    await expect.poll(() => existsSync(inHome("signed.pdf")), { timeout: 30_000 }).toBe(true);
    const text = pdfText(readFileSync(inHome("signed.pdf")));
    expect(text).toContain(corrected);
    expect(text).toContain("Test Reader");
    expect(text).toContain("Mispelt.");
  });

  test("prints it through the system's dialog", async () => {
    await window.button("Print").click();
    await desktop.answer("Print");
    await expect
      .poll(() => printer.jobs().map((job) => String(job.subarray(-6)).trim()), { timeout: 60_000 })
      .toEqual(["%%EOF"]);
    const [printed, saved] = [printer.jobs()[0], readFileSync(inHome("signed.pdf"))];
    expect(pageTexts(printed)).toHaveLength(pageTexts(saved).length);
    expect(inkOf(printed)).toEqual(inkOf(saved).map((share) => expect.closeTo(share, 1.5)));
  });

  test("exports every format, and reads its DICOM back", async () => {
    mkdirSync(inHome("exported"));
    chmodSync(inHome("exported"), 0o777);
    await window.page.keyboard.press("Control+e");
    await window.button("Choose a folder…").waitFor();
    for (const box of await window.page.getByRole("dialog").getByRole("checkbox", { disabled: false }).all())
      await box.check();
    await window.button("Choose a folder…").click();
    await desktop.answer("Export the results to", inHome("exported"));
    await window.page.getByText("The results were exported").waitFor();
    const endings = new Set(readdirSync(inHome("exported")).map((name) => name.split(".").at(-1)));
    expect([...endings].sort()).toEqual(["csv", "dcm", "gz", "json", "pdf", "stl"]);
    await window.page.keyboard.press("Escape");

    await goTo("Read");
    await window.button(/^Import labels/).click();
    await desktop.answer("Import a DICOM SEG.*", inHome("exported/seg.dcm"));
    await window.page.getByRole("dialog").getByText("seg.dcm").waitFor();
    await window.page.keyboard.press("Escape");
    expect(window.pageErrors).toEqual([]);
  });

  test("ends cleanly, and its command line exports the same case", async () => {
    expect(await window.close()).toBe(0);
    const { cases } = JSON.parse((await user.run([packagedProgram(), "cases", "--json"])).stdout);
    expect((await user.run([packagedProgram(), "export", cases[0].id, "--out", "again"])).code).toBe(0);
    const { volumesMl } = JSON.parse(readFileSync(inHome("again/measurements.json"), "utf8"));
    expect(formatVolume(volumesMl.whole)).toBe(corrected);
  });

  test("has made no connection beyond loopback, and looked up no name", () => {
    expect(user.trace()).toContain(".X11-unix");
    expect(leaksIn(user.trace())).toEqual([]);
  });
});
