import type { Actions } from "../../core/commands/command.ts";
import type { REPORT_COMMANDS } from "../../core/commands/report-commands.ts";

export const REPORT_ACTIONS: Actions<typeof REPORT_COMMANDS> = {};
