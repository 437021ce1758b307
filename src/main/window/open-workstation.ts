import { app } from "electron";
import { resolve } from "node:path";
import { answerRequests } from "./answer-requests.ts";
import { PAGE_URL } from "./bundle-path.ts";
import { createWindow } from "./create-window.ts";
import { setMenu } from "./menu.ts";
import { commandPage } from "./page.ts";
import { Workstation } from "./workstation.ts";

/** Run from a checkout, Electron's first argument is the app itself. */
const pathArguments = (): string[] =>
  process.argv
    .filter((argument) => !argument.startsWith("-"))
    .slice(process.defaultApp ? 2 : 1)
    .map((path) => resolve(path));

export async function openWorkstation(): Promise<void> {
  process.env.GLIOMETER_PROFILE = app.getPath("userData");
  const window = createWindow();
  const workstation = new Workstation(window);
  answerRequests(window.webContents, workstation.handlers, (paths) => workstation.offer(paths));
  setMenu((name) => commandPage(window, name));
  app.on("will-quit", () => workstation.closeInput());
  window.webContents.on("render-process-gone", (_event, { reason }) => {
    if (reason === "clean-exit") return;
    workstation.forgetCrashedPage();
    void window.loadURL(PAGE_URL);
  });
  workstation.offer(pathArguments());
  await window.loadURL(PAGE_URL);
}
