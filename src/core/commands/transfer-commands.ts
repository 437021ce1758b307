import type { CommandTable } from "./command.ts";

export const TRANSFER_COMMANDS = {} as const satisfies CommandTable;
