import { app, Menu, type MenuItemConstructorOptions } from "electron";
import { REGULATORY_NOTICE } from "../../core/notice.ts";
import type { Workstation } from "./workstation.ts";

export function setMenu(workstation: Workstation): void {
  app.setAboutPanelOptions({
    applicationName: app.name,
    applicationVersion: app.getVersion(),
    copyright: REGULATORY_NOTICE,
  });
  const file: MenuItemConstructorOptions[] = [
    { label: "Open &folder…", accelerator: "CmdOrCtrl+O", click: () => void workstation.chooseInput("folder") },
    {
      label: "Open files or &zip…",
      accelerator: "CmdOrCtrl+Shift+O",
      click: () => void workstation.chooseInput("files"),
    },
    { label: "Open the &demo study", click: () => void workstation.chooseInput("demo") },
    { type: "separator" },
    { id: "save", label: "&Save results…", accelerator: "CmdOrCtrl+S", click: () => workstation.command("save") },
    { type: "separator" },
    { role: "quit" },
  ];
  const view: MenuItemConstructorOptions[] = [
    { role: "zoomIn", label: "&Larger text" },
    { role: "zoomOut", label: "&Smaller text" },
    { role: "resetZoom", label: "&Normal text" },
    { type: "separator" },
    { role: "togglefullscreen" },
  ];
  const help: MenuItemConstructorOptions[] = [
    { label: "&Mouse and keys", accelerator: "F1", click: () => workstation.command("showShortcuts") },
    { role: "about" },
  ];
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(process.platform === "darwin" ? [{ role: "appMenu" as const }] : []),
      { label: "&File", submenu: file },
      { label: "&View", submenu: view },
      { label: "&Help", submenu: help },
    ]),
  );
}
