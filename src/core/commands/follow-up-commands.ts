import type { CommandTable } from "./command.ts";

export const FOLLOW_UP_COMMANDS = {} as const satisfies CommandTable;
