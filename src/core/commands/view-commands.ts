import type { CommandTable } from "./command.ts";

export const VIEW_COMMANDS = {
  showT1: { title: "T1", menu: "View", group: "sequence", keys: ["1"] },
  showT1c: { title: "Contrast T1", menu: "View", group: "sequence", keys: ["2"] },
  showT2: { title: "T2", menu: "View", group: "sequence", keys: ["3"] },
  showFlair: { title: "FLAIR", menu: "View", group: "sequence", keys: ["4"] },
  nextSlice: { title: "Next slice", menu: "View", group: "move", keys: ["Up"] },
  previousSlice: { title: "Previous slice", menu: "View", group: "move", keys: ["Down"] },
  tenSlicesOn: { title: "Ten slices on", menu: "View", group: "move", keys: ["PageUp"] },
  tenSlicesBack: { title: "Ten slices back", menu: "View", group: "move", keys: ["PageDown"] },
  zoomIn: { title: "Zoom in", menu: "View", group: "move", keys: ["Plus", "="] },
  zoomOut: { title: "Zoom out", menu: "View", group: "move", keys: ["-"] },
  resetView: { title: "Reset zoom, pan and window", menu: "View", group: "move", keys: ["R"] },
  toggleOverlay: { title: "Overlay on or off", menu: "View", group: "overlay", keys: ["O"] },
  toggleDisagreement: { title: "Where the networks disagree", menu: "View", group: "overlay", keys: ["D"] },
  toggleCrosshair: { title: "Crosshair on or off", menu: "View", group: "overlay", keys: ["H"] },
  crosshairTool: { title: "Crosshair", menu: "Tools", group: "look", keys: ["C"] },
  windowTool: { title: "Window and level", menu: "Tools", group: "look", keys: ["W"] },
  panTool: { title: "Pan", menu: "Tools", group: "look", keys: ["P"] },
  zoomTool: { title: "Zoom", menu: "Tools", group: "look", keys: ["Z"] },
  showShortcuts: { title: "Mouse and keys", menu: "Help", keys: ["?", "F1"] },
} as const satisfies CommandTable;
