import { app } from "electron";
import { answerRequests } from "./answer-requests.ts";
import { PAGE_URL } from "./bundle-path.ts";
import { createWindow } from "./create-window.ts";
import { setFirstMenu } from "./menu.ts";
import { followStarts } from "./starts.ts";
import { offerTextMenu } from "./text-menu.ts";
import { Workstation } from "./workstation.ts";

export async function openWorkstation(): Promise<void> {
  setFirstMenu();
  const window = await createWindow();
  const workstation = new Workstation(window);
  answerRequests(window.webContents, workstation.handlers, (paths) => workstation.offer(paths));
  offerTextMenu(window);
  app.on("will-quit", () => workstation.closeInput());
  window.webContents.on("render-process-gone", (_event, { reason }) => {
    if (reason === "clean-exit") return;
    workstation.forgetCrashedPage();
    void window.loadURL(PAGE_URL);
  });
  followStarts((paths) => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
    workstation.offer(paths);
  });
  await window.loadURL(PAGE_URL);
}
