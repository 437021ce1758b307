import { app, Menu, type MenuItemConstructorOptions as Item } from "electron";
import { commandEntries, type CommandName } from "../../core/commands.ts";
import { MENUS, type CommandInfo } from "../../core/commands/command.ts";
import { REGULATORY_NOTICE } from "../../core/notice.ts";

const SEPARATOR: Item = { type: "separator" };
const IS_MAC = process.platform === "darwin";

const SYSTEM_ITEMS: Partial<Record<CommandInfo["menu"], Item[]>> = {
  File: [SEPARATOR, { role: "quit" }],
  // A Mac's text fields take these keys from the menu.
  Edit: IS_MAC ? [SEPARATOR, { role: "cut" }, { role: "copy" }, { role: "paste" }, { role: "selectAll" }] : [],
  View: [SEPARATOR, { role: "togglefullscreen" }],
  Help: [{ role: "about" }],
};

/** The page handles the keys, as only it knows when the reader is typing. The menu just shows them. */
function itemsOf(menu: CommandInfo["menu"], send: (name: CommandName) => void): Item[] {
  const commands = commandEntries().filter(([, command]) => command.menu === menu);
  const items = commands.flatMap(([id, { title, keys, group, isHeld }], index): Item[] => [
    ...(index > 0 && commands[index - 1][1].group !== group ? [SEPARATOR] : []),
    {
      id,
      label: title,
      accelerator: keys?.at(0)?.replace("Ctrl", "CmdOrCtrl"),
      enabled: !isHeld,
      registerAccelerator: false,
      click: () => send(id),
    },
  ]);
  return [...items, ...(SYSTEM_ITEMS[menu] ?? [])];
}

export function setMenu(send: (name: CommandName) => void): void {
  app.setAboutPanelOptions({
    applicationName: app.name,
    applicationVersion: app.getVersion(),
    copyright: REGULATORY_NOTICE,
  });
  const menus = MENUS.map((menu) => ({ label: `&${menu}`, submenu: itemsOf(menu, send) }));
  const appMenu: Item[] = IS_MAC ? [{ role: "appMenu" }] : [];
  Menu.setApplicationMenu(Menu.buildFromTemplate([...appMenu, ...menus.filter(({ submenu }) => submenu.length > 0)]));
}
