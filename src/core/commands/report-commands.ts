import type { CommandTable } from "./command.ts";

export const REPORT_COMMANDS = {} as const satisfies CommandTable;
