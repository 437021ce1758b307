import type { CommandTable } from "./command.ts";

export const TRANSFER_COMMANDS = {
  importLabels: { title: "Import labels…", menu: "File", group: "case", keys: ["Ctrl+I"] },
  exportResults: { title: "Export…", menu: "File", group: "case", keys: ["Ctrl+E", "Ctrl+S"] },
} as const satisfies CommandTable;
