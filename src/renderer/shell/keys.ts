import { commandEntries } from "../../core/commands.ts";
import { acceleratorOf } from "./accelerator.ts";
import { isWithinReach, runCommand } from "./run-command.ts";

export const TEXT_FIELDS = "textarea, input:not([type=range], [type=radio], [type=checkbox])";

/** Fields keep their keys but for those of the whole program, a slider its arrows, and a button Enter and the space bar. */
function belongsToControl({ target, key }: KeyboardEvent, isProgramCommand: boolean): boolean {
  if (!(target instanceof Element) || isProgramCommand) return false;
  if (target.matches(`select, ${TEXT_FIELDS}`)) return true;
  if (/^(Arrow|Page)/.test(key)) return target.matches("[type=range], [type=radio]");
  return (key === "Enter" || key === " ") && target.matches("button, input");
}

export function pressKey(event: KeyboardEvent): void {
  if (event.key === "Escape" && document.querySelector(":popover-open")) return;
  const accelerator = acceleratorOf(event);
  const found = commandEntries().find(([, { keys }]) => keys?.includes(accelerator));
  if (!found || !isWithinReach(found[0])) return;
  const [name, { menu }] = found;
  const isProgramCommand =
    name === "hideIdentities" || (["File", "Report"].includes(menu) && accelerator.startsWith("Ctrl"));
  if (belongsToControl(event, isProgramCommand)) return;
  event.preventDefault();
  runCommand(name);
}

/** After a click with the mouse, a button or a slider would keep the space bar, Enter or the arrows. */
export function returnKeysToImages({ detail: clicks }: MouseEvent): void {
  const focused = document.activeElement;
  const takesKeys = focused instanceof HTMLElement && focused.matches("button, [type=range], [type=checkbox]");
  if (clicks > 0 && takesKeys && !focused.closest("dialog")) focused.blur();
}
