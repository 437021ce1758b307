import { expect, test } from "vitest";
import { commandEntries, tooltip } from "../../../src/core/commands.ts";
import { acceleratorOf } from "../../../src/renderer/shell/accelerator.ts";

const KEYS = commandEntries().flatMap(([, { keys = [] }]) => keys);
const DOM_KEYS: Record<string, string> = {
  Plus: "+",
  Space: " ",
  Up: "ArrowUp",
  Down: "ArrowDown",
  Left: "ArrowLeft",
  Right: "ArrowRight",
};
const pressed = (key: string, ...held: string[]) =>
  acceleratorOf({
    key,
    ctrlKey: held.includes("Ctrl"),
    metaKey: held.includes("Meta"),
    altKey: held.includes("Alt"),
    shiftKey: held.includes("Shift"),
  });

test("no two commands share a key", () => {
  expect(KEYS.filter((key, index) => KEYS.indexOf(key) !== index)).toEqual([]);
});

test("every key in the table can be pressed", () => {
  const presses = KEYS.map((accelerator) => accelerator.split("+").reverse());
  expect(presses.map(([key, ...held]) => pressed(DOM_KEYS[key] ?? key, ...held))).toEqual(KEYS);
});

test("Caps Lock, a Mac's Command key, and keyboards that need Shift for digits make no difference", () => {
  expect([pressed("o"), pressed("O"), pressed("o", "Meta"), pressed("1", "Shift")]).toEqual(["O", "O", "Ctrl+O", "1"]);
});

test("a tooltip names the key", () => {
  expect([tooltip("zoomIn"), tooltip("rulerTool")]).toEqual(["Zoom in (+)", "Ruler (M)"]);
});
