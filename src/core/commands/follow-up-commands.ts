import type { CommandTable } from "./command.ts";

export const FOLLOW_UP_COMMANDS = {
  earlierPrior: { title: "Earlier prior", menu: "Measure", group: "follow-up", keys: [","] },
  laterPrior: { title: "Later prior", menu: "Measure", group: "follow-up", keys: ["."] },
  toggleChangeMap: { title: "Map of change", menu: "Measure", group: "follow-up", keys: ["Shift+D"], isSwitch: true },
} as const satisfies CommandTable;
