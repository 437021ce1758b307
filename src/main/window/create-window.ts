import { BrowserWindow, nativeTheme } from "electron";
import { programPath } from "../paths.ts";

export function createWindow(): BrowserWindow {
  nativeTheme.themeSource = "dark";
  return new BrowserWindow({
    title: "Gliometer",
    width: 1440,
    height: 900,
    minWidth: 1024,
    minHeight: 640,
    backgroundColor: "#0d1014",
    webPreferences: {
      preload: programPath("out/preload/index.cjs"),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
}
