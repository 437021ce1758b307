import { commandEntries } from "../../core/commands.ts";
import { acceleratorOf } from "./accelerator.ts";
import { runCommand } from "./run-command.ts";

/** Fields keep their keys but for the File menu's, a slider its arrows, and a button Enter and the space bar. */
function belongsToControl({ target, key }: KeyboardEvent, isFileCommand: boolean): boolean {
  if (!(target instanceof Element) || isFileCommand) return false;
  if (target.matches("select, textarea, input:not([type=range], [type=radio], [type=checkbox])")) return true;
  if (/^(Arrow|Page)/.test(key)) return target.matches("[type=range], [type=radio]");
  return (key === "Enter" || key === " ") && target.matches("button, input");
}

export function pressKey(event: KeyboardEvent): void {
  const accelerator = acceleratorOf(event);
  const found = commandEntries().find(([, { keys }]) => keys?.includes(accelerator));
  if (!found || document.querySelector("dialog[open]")) return;
  const [name, { menu }] = found;
  if (belongsToControl(event, menu === "File")) return;
  event.preventDefault();
  runCommand(name);
}

/** After a click with the mouse, a button or a slider would keep the space bar, Enter or the arrows. */
export function returnKeysToImages({ detail: clicks }: MouseEvent): void {
  const focused = document.activeElement;
  const takesKeys = focused instanceof HTMLElement && focused.matches("button, [type=range], [type=checkbox]");
  if (clicks > 0 && takesKeys && !focused.closest("dialog")) focused.blur();
}
