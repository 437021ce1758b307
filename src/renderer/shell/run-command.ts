import { commandEntries, type CommandName, type COMMANDS } from "../../core/commands.ts";
import type { Actions } from "../../core/commands/command.ts";
import { CASE_ACTIONS } from "../cases/actions.ts";
import { VIEW_ACTIONS } from "../views/actions.ts";
import { acceleratorOf } from "./accelerator.ts";

const ACTIONS: Actions<typeof COMMANDS> = {
  ...CASE_ACTIONS,
  ...VIEW_ACTIONS,
};

export function runCommand(name: CommandName): void {
  void ACTIONS[name]();
}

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
