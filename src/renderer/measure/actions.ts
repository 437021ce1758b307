import type { Actions } from "../../core/commands/command.ts";
import type { MEASURE_COMMANDS } from "../../core/commands/measure-commands.ts";

export const MEASURE_ACTIONS: Actions<typeof MEASURE_COMMANDS> = {};
