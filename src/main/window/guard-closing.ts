import { app, dialog, type BrowserWindow } from "electron";
import { setTimeout as delay } from "node:timers/promises";
import type { Request } from "../../core/ipc/contract.ts";
import type { Cases } from "./cases.ts";
import { commandPage } from "./page.ts";

const PAGE_PATIENCE_MS = 10_000;
/** A disk that hangs must not keep the window open after the reader has given up on it. */
const DISK_PATIENCE_MS = 3000;

/** Only the page knows whether all its edits are saved, so it has a say in closing. Returns the taker of its answers. */
export function guardClosing(window: BrowserWindow, cases: Cases): (request: Request<"answerClose">) => void {
  let silence: NodeJS.Timeout | undefined;

  async function quit(): Promise<void> {
    await Promise.race([cases.close(), delay(DISK_PATIENCE_MS)]);
    if (!window.isDestroyed()) window.destroy();
    app.quit();
  }

  async function askPastThePage(): Promise<void> {
    const { response } = await dialog.showMessageBox(window, {
      type: "warning",
      message: "The window is not responding.",
      detail: "All that it has shown as saved is safe. Anything later is lost if you close it now.",
      buttons: ["Wait", "Close"],
      cancelId: 0,
    });
    if (response === 1) await quit();
  }

  window.on("close", (event) => {
    if (!cases.isOpen) return;
    event.preventDefault();
    clearTimeout(silence);
    silence = setTimeout(() => void askPastThePage(), PAGE_PATIENCE_MS);
    commandPage(window, "closeWanted");
  });

  return ({ answer }) => {
    clearTimeout(silence);
    if (answer === "close") void quit();
  };
}
