import type { CommandTable } from "./command.ts";

export const MEASURE_COMMANDS = {} as const satisfies CommandTable;
