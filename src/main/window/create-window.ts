import { BrowserWindow, nativeTheme } from "electron";
import { programPath } from "../paths.ts";
import { recallWindow, rememberWindow } from "./remember-window.ts";
import { SMALLEST } from "./window-place.ts";

export async function createWindow(): Promise<BrowserWindow> {
  nativeTheme.themeSource = "dark";
  const { bounds, isMaximised } = await recallWindow();
  const window = new BrowserWindow({
    title: "Gliometer",
    ...bounds,
    minWidth: SMALLEST.width,
    minHeight: SMALLEST.height,
    backgroundColor: "#0d1014",
    ...(process.platform === "linux" && { icon: programPath("packaging/icons/256x256.png") }),
    webPreferences: {
      preload: programPath("out/preload/index.cjs"),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      devTools: false,
      spellcheck: false,
    },
  });
  if (isMaximised) window.maximize();
  rememberWindow(window);
  // Task bars, screen sharing and activity logs all record the title.
  window.on("page-title-updated", (event) => event.preventDefault());
  return window;
}
