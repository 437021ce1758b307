import type { Actions } from "../../core/commands/command.ts";
import type { TRANSFER_COMMANDS } from "../../core/commands/transfer-commands.ts";

export const TRANSFER_ACTIONS: Actions<typeof TRANSFER_COMMANDS> = {};
