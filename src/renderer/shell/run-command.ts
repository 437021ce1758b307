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

const ACTIONS: Actions<typeof COMMANDS> = {
  ...CASE_ACTIONS,
  ...VIEW_ACTIONS,
  ...EDIT_ACTIONS,
  ...EDIT_TOOL_ACTIONS,
  ...LESION_ACTIONS,
  ...MEASURE_ACTIONS,
  ...FOLLOW_UP_ACTIONS,
  ...REPORT_ACTIONS,
  ...TRANSFER_ACTIONS,
};

export function runCommand(name: CommandName): void {
  void ACTIONS[name]();
}
