import type { CommandTable } from "./command.ts";

export const MEASURE_COMMANDS = {
  showMeasurements: { title: "Measurements in the panel", menu: "Measure", keys: ["Q"], isSwitch: true },
  toggleDiameters: { title: "Diameters on the images", menu: "Measure", keys: ["Shift+Q"], isSwitch: true },
  diametersTool: { title: "Draw a lesion's diameters", menu: "Measure", group: "rano", keys: ["Shift+T"] },
  resetDiameters: { title: "Reset the lesion's diameters", menu: "Measure", group: "rano" },
  shiftTool: { title: "Measure midline shift", menu: "Measure", group: "shift", keys: ["Y"] },
  removeShift: { title: "Remove the midline shift", menu: "Measure", group: "shift", keys: ["Shift+Y"] },
  rulerTool: { title: "Ruler", menu: "Measure", group: "ruler", keys: ["M"] },
  clearRulers: { title: "Remove the rulers", menu: "Measure", group: "ruler", keys: ["Shift+M"] },
} as const satisfies CommandTable;
