import type { CommandTable } from "./command.ts";

export const DESKTOP_COMMANDS = {
  hideIdentities: { title: "Hide identities", menu: "View", group: "privacy", keys: ["Ctrl+Shift+H"], isSwitch: true },
  showSettings: { title: "Settings…", menu: "File", group: "settings", keys: ["Ctrl+,"] },
  showShortcuts: { title: "Mouse and keys", menu: "Help", keys: ["?", "F1"] },
  showAbout: { title: "About Gliometer", menu: "Help" },
} as const satisfies CommandTable;
