import { Menu, type MenuItemConstructorOptions as Item } from "electron";
import { commandEntries, type CommandName } from "../../core/commands.ts";
import { MENUS, type CommandInfo } from "../../core/commands/command.ts";
import type { Command, Request } from "../../core/ipc/contract.ts";

type MenuState = Request<"setMenu">;
type Send = (command: Command) => void;

const SEPARATOR: Item = { type: "separator" };
const IS_MAC = process.platform === "darwin";

/** In a text field, these are the field's own. */
const TYPING_ROLES: Partial<Record<CommandName, Item["role"]>> = { undo: "undo", redo: "redo" };

/** The page handles the keys, as only it knows when the reader is typing. The menu just shows them. */
function commandItem(id: CommandName, command: CommandInfo, state: MenuState, send: Send): Item {
  if (state.isTyping && TYPING_ROLES[id]) return { id, role: TYPING_ROLES[id], registerAccelerator: false };
  return {
    id,
    label: command.title,
    ...(command.isSwitch && { type: "checkbox", checked: state.ticked.includes(id) }),
    accelerator: command.keys?.at(0)?.replace("Ctrl", "CmdOrCtrl"),
    enabled: !command.isHeld && !state.disabled.includes(id),
    registerAccelerator: false,
    click(item) {
      // Electron has turned the tick over, but the page has the say.
      item.checked = state.ticked.includes(id);
      send(id);
    },
  };
}

/** A Mac's text fields take these keys from the menu. Any text that can be selected can be copied. */
const clipboardItems = ({ isTyping }: MenuState): Item[] =>
  (["cut", "copy", "paste", "selectAll"] as const).map((role) => ({
    id: role,
    role,
    enabled: isTyping || role === "copy",
    registerAccelerator: false,
  }));

/** The system's own list of recent documents is not used, as other programs can read it. */
const recentItem = ({ recent, disabled }: MenuState, send: Send): Item => ({
  id: "recent",
  label: "Recent cases",
  enabled: recent.length > 0 && !disabled.includes("openFolder"),
  submenu: recent.map(({ id, label }) => ({ label: label.replaceAll("&", "&&"), click: () => send({ caseId: id }) })),
});

function itemsOf(menu: CommandInfo["menu"], state: MenuState, send: Send): Item[] {
  const after: Partial<Record<CommandName, Item[]>> = {
    openFiles: [recentItem(state, send)],
    redo: [SEPARATOR, ...clipboardItems(state)],
  };
  const commands = commandEntries().filter(([, command]) => command.menu === menu);
  const groups = new Set(commands.map(([, { group }]) => group));
  const items = [...groups].flatMap((group): Item[] => [
    SEPARATOR,
    ...commands
      .filter(([, command]) => command.group === group)
      .flatMap(([id, command]) => [commandItem(id, command, state, send), ...(after[id] ?? [])]),
  ]);
  if (menu === "File" && !IS_MAC) items.push(SEPARATOR, { role: "quit" });
  if (menu === "View") items.push(SEPARATOR, { role: "togglefullscreen" });
  return items.slice(1);
}

export function setMenu(state: MenuState, send: Send): void {
  const menus: Item[] = MENUS.map((menu) => ({ label: `&${menu}`, submenu: itemsOf(menu, state, send) })).filter(
    ({ submenu }) => submenu.length > 0,
  );
  if (IS_MAC) menus.unshift({ role: "appMenu" });
  if (IS_MAC) menus.splice(-1, 0, { role: "windowMenu" });
  Menu.setApplicationMenu(Menu.buildFromTemplate(menus));
}

/** Until the page has said what applies. It also keeps Electron's own menu, with its developer tools, away. */
export function setFirstMenu(): void {
  const disabled = commandEntries().map(([name]) => name);
  setMenu({ disabled, ticked: [], isTyping: false, recent: [] }, () => undefined);
}
