import type { CommandTable } from "./command.ts";

export const CASE_COMMANDS = {
  openFolder: { title: "Open a folder…", menu: "File", group: "open", keys: ["Ctrl+O"] },
  openFiles: { title: "Open files or a zip…", menu: "File", group: "open", keys: ["Ctrl+Shift+O"] },
  openDemo: { title: "Open the demo study", menu: "File", group: "open" },
  segmentAgain: { title: "Segment again…", menu: "File", group: "case" },
  closeStudy: { title: "Close study", menu: "File", keys: ["Ctrl+W"] },
} as const satisfies CommandTable;
