import type { CommandTable } from "./command.ts";

export const EDIT_TOOL_COMMANDS = {
  brush: { title: "Brush", menu: "Tools", group: "paint", keys: ["B"] },
  eraser: { title: "Eraser", menu: "Tools", group: "paint", keys: ["E"] },
  intensityBrush: { title: "Intensity brush", menu: "Tools", group: "paint", keys: ["Shift+B"] },
  grow: { title: "Grow a region", menu: "Tools", group: "paint", keys: ["G"] },
  freehand: { title: "Freehand outline", menu: "Tools", group: "outline", keys: ["F"] },
  spline: { title: "Spline outline", menu: "Tools", group: "outline", keys: ["S"] },
  redraw: { title: "Redraw part of an outline", menu: "Tools", group: "outline", keys: ["T"] },
  push: { title: "Push an outline", menu: "Tools", group: "outline", keys: ["U"] },
  drag: { title: "Drag an outline", menu: "Tools", group: "outline", keys: ["Shift+U"] },
  scissors: { title: "Scissors", menu: "Tools", group: "outline", keys: ["K"] },
  segmentHere: { title: "Segment here", menu: "Tools", group: "compute", keys: ["Shift+G"] },
  interpolate: { title: "Interpolate between slices", menu: "Tools", group: "compute", keys: ["I"] },
  fillHoles: { title: "Fill holes", menu: "Tools", group: "compute", keys: ["Shift+H"] },
  removeIslands: { title: "Remove islands", menu: "Tools", group: "compute", keys: ["Shift+I"] },
  smooth: { title: "Smooth", menu: "Tools", group: "compute", keys: ["Shift+S"] },
} as const satisfies CommandTable;

export type EditToolName = keyof typeof EDIT_TOOL_COMMANDS;

export const EDIT_COMMANDS = {
  undo: { title: "Undo", menu: "Edit", group: "history", keys: ["Ctrl+Z"] },
  redo: { title: "Redo", menu: "Edit", group: "history", keys: ["Ctrl+Y", "Ctrl+Shift+Z"] },
  applyPreview: { title: "Apply the preview", menu: "Edit", group: "preview", keys: ["Enter"] },
  cancelTool: { title: "Discard, or put the tool down", menu: "Edit", group: "preview", keys: ["Escape"] },
  removePoint: { title: "Remove a spline's last point", menu: "Edit", group: "preview", keys: ["Backspace"] },
  useEnhancing: { title: "Draw enhancing tumour", menu: "Edit", group: "label", keys: ["Ctrl+1"] },
  useNecrosis: { title: "Draw non-enhancing core", menu: "Edit", group: "label", keys: ["Ctrl+2"] },
  useOedema: { title: "Draw T2/FLAIR abnormality", menu: "Edit", group: "label", keys: ["Ctrl+3"] },
  useCavity: { title: "Draw resection cavity", menu: "Edit", group: "label", keys: ["Ctrl+4"] },
  nextLabel: { title: "Draw the next label", menu: "Edit", group: "label", keys: ["L"] },
  toggleLock: { title: "Lock or unlock the label", menu: "Edit", group: "label", keys: ["Shift+L"] },
  lessAmount: { title: "Smaller brush, or less", menu: "Edit", group: "size", keys: ["["] },
  moreAmount: { title: "Larger brush, or more", menu: "Edit", group: "size", keys: ["]"] },
  toggleBall: { title: "2-D or 3-D brush", menu: "Edit", group: "size", keys: ["J"] },
  compare: { title: "Compare with the model", menu: "Edit", group: "model", keys: ["Shift+C"] },
  revertAll: { title: "Revert everything", menu: "Edit", group: "model" },
} as const satisfies CommandTable;

export const LESION_COMMANDS = {
  nextLesion: { title: "Next lesion", menu: "Lesions", group: "go", keys: ["N"] },
  previousLesion: { title: "Previous lesion", menu: "Lesions", group: "go", keys: ["Shift+N"] },
  nextDispute: { title: "Next place of disagreement", menu: "Lesions", group: "go", keys: ["Right"] },
  previousDispute: { title: "Previous place of disagreement", menu: "Lesions", group: "go", keys: ["Left"] },
  acceptLesion: { title: "Accept the lesion, or not", menu: "Lesions", keys: ["A"] },
  rejectLesion: { title: "Reject the lesion", menu: "Lesions", keys: ["Delete"] },
  relabelLesion: { title: "Give it the chosen label", menu: "Lesions", keys: ["Shift+A"] },
  revertLesion: { title: "Revert it to the model's", menu: "Lesions", keys: ["Shift+R"] },
} as const satisfies CommandTable;
