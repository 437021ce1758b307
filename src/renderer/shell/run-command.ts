import type { CommandName, COMMANDS } from "../../core/commands.ts";
import type { Actions } from "../../core/commands/command.ts";
import { CASE_ACTIONS } from "../cases/actions.ts";
import { EDIT_ACTIONS, EDIT_TOOL_ACTIONS } from "../editing/actions.ts";
import { LESION_ACTIONS } from "../lesions/actions.ts";
import { MEASURE_ACTIONS } from "../measure/actions.ts";
import { FOLLOW_UP_ACTIONS } from "../follow-up/actions.ts";
import { REPORT_ACTIONS } from "../report/actions.ts";
import { TRANSFER_ACTIONS } from "../transfer/actions.ts";
import { VIEW_ACTIONS } from "../views/actions.ts";
import { DESKTOP_ACTIONS } from "./actions.ts";
import { dialogs } from "./dialogs.svelte.ts";

export const ACTIONS: Actions<typeof COMMANDS> = {
  ...CASE_ACTIONS,
  ...VIEW_ACTIONS,
  ...EDIT_ACTIONS,
  ...EDIT_TOOL_ACTIONS,
  ...LESION_ACTIONS,
  ...MEASURE_ACTIONS,
  ...FOLLOW_UP_ACTIONS,
  ...REPORT_ACTIONS,
  ...TRANSFER_ACTIONS,
  ...DESKTOP_ACTIONS,
};

/** Nothing happens behind a dialog, but identities can be hidden at any moment. */
export const isWithinReach = (name: CommandName): boolean => dialogs.openCount === 0 || name === "hideIdentities";

export function isPossible(name: CommandName): boolean {
  const { applies = () => true } = ACTIONS[name];
  return isWithinReach(name) && Boolean(applies());
}

export function runCommand(name: CommandName): void {
  void ACTIONS[name]();
}
