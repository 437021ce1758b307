import { existsSync } from "node:fs";
import { expect } from "vitest";
import type { Workstation } from "./launch.ts";

/** Waits until the preview shows the case as it is now. */
export async function previewIsCurrent({ page }: Workstation) {
  await page.getByRole("status").filter({ hasText: "Updating" }).waitFor({ state: "detached" });
  await page.locator("[aria-label=Preview][aria-busy=false] canvas").first().waitFor();
}

export async function openReport(app: Workstation) {
  await app.page.getByRole("navigation").getByRole("button", { name: "Report" }).click();
  await previewIsCurrent(app);
}

/** The system's dialog is beyond a test's mouse, so this gives its answer. */
export async function savePdf(app: Workstation, filePath: string) {
  await app.electron.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  }, filePath);
  await app.button("Save PDF").click();
  await expect.poll(() => existsSync(filePath), { timeout: 60_000 }).toBe(true);
}

/** Presses Print, and returns what Chromium would have sent to the printer, as a PDF. */
export async function printToPdf(app: Workstation) {
  const window = await app.electron.browserWindow(app.page);
  const job = await window.evaluateHandle(({ webContents }) => ({
    printed: new Promise<string>((resolve) => {
      webContents.print = async (
        { pageSize }: { pageSize: string },
        done: (isPrinted: boolean, reason: string) => void,
      ) => {
        resolve((await webContents.printToPDF({ pageSize })).toString("base64"));
        done(true, "");
      };
    }),
  }));
  await app.button("Print").click();
  return Buffer.from(await job.evaluate(({ printed }) => printed), "base64");
}
