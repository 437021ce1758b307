import type { Actions } from "../../core/commands/command.ts";
import type { FOLLOW_UP_COMMANDS } from "../../core/commands/follow-up-commands.ts";

export const FOLLOW_UP_ACTIONS: Actions<typeof FOLLOW_UP_COMMANDS> = {};
