import { ROLE_NAMES, ROLES } from "../../core/roles.ts";
import { app } from "../state/app.svelte.ts";
import type { Case } from "../state/case.svelte.ts";
import { display } from "../state/display.svelte.ts";
import { capitalised } from "../text.ts";
import { TOOLS } from "../views/tools.ts";

interface Shortcut {
  /** As `KeyboardEvent.key` gives them, with letters in capitals. */
  readonly keys: readonly string[];
  readonly shown?: string;
  readonly does: string;
  readonly act: (shown: Case, keyIndex: number) => unknown;
}

const scroll =
  (slices: number): Shortcut["act"] =>
  ({ navigation }, index) =>
    navigation.scroll(navigation.activePlane, index === 0 ? slices : -slices);

export const SHORTCUTS: readonly Shortcut[] = [
  {
    keys: ["1", "2", "3", "4"],
    does: capitalised(ROLES.map((role) => ROLE_NAMES[role]).join(", ")),
    act: (shown, index) => shown.show(ROLES[index]),
  },
  { keys: ["ArrowUp", "ArrowDown"], shown: "↑ ↓", does: "One slice, in the view under the pointer", act: scroll(1) },
  { keys: ["PageUp", "PageDown"], shown: "PgUp PgDn", does: "Ten slices", act: scroll(10) },
  {
    keys: ["+", "=", "-"],
    shown: "+ −",
    does: "Zoom in and out",
    act: ({ navigation }, index) => navigation.zoomBy(index < 2 ? 1.25 : 0.8),
  },
  ...TOOLS.map(({ tool, key, title }) => ({ keys: [key], does: `${title} tool`, act: () => (display.tool = tool) })),
  { keys: ["O"], does: "Overlay on or off", act: () => (display.overlay = !display.overlay) },
  { keys: ["D"], does: "Where the networks disagree", act: () => (display.disagreement = !display.disagreement) },
  { keys: ["H"], does: "Crosshair on or off", act: () => (display.crosshair = !display.crosshair) },
  { keys: ["R"], does: "Reset zoom, pan and window", act: ({ navigation }) => navigation.reset() },
];

export const MOUSE_ACTIONS: readonly (readonly [string, string])[] = [
  ["Click or drag", "The chosen tool: at first, the crosshair"],
  ["Wheel", "Scroll through the slices"],
  ["Right drag", "Window (sideways) and level (up and down)"],
  ["Middle or Shift drag", "Pan"],
  ["Ctrl + wheel", "Zoom"],
  ["Double click", "Enlarge a view, and back"],
];

/** Fields keep their own keys, and a slider its arrows. */
function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  const isMovement = /^(Arrow|Page)/.test(key);
  return target.matches(`select, [type=number]${isMovement ? ", [type=range], [type=radio]" : ""}`);
}

export function pressKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || app.showsShortcuts || belongsToControl(event)) return;
  if (event.key === "?") app.showsShortcuts = true;
  const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(key));
  if (!shortcut || !app.case || app.step === "open") return;
  event.preventDefault();
  shortcut.act(app.case, shortcut.keys.indexOf(key));
}
