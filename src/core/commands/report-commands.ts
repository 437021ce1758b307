import type { CommandTable } from "./command.ts";

export const REPORT_COMMANDS = {
  printReport: { title: "Print…", menu: "Report", group: "output", keys: ["Ctrl+P"] },
  saveReport: { title: "Save as PDF…", menu: "Report", group: "output", keys: ["Ctrl+Shift+S"] },
  copyReport: { title: "Copy findings and impression", menu: "Report", group: "output", keys: ["Ctrl+Shift+C"] },
  signReport: { title: "Sign…", menu: "Report", group: "signing" },
  amendReport: { title: "Amend the signed report", menu: "Report", group: "signing" },
} as const satisfies CommandTable;
