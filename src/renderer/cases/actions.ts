import type { CASE_COMMANDS } from "../../core/commands/case-commands.ts";
import type { Actions } from "../../core/commands/command.ts";
import { app } from "../state/app.svelte.ts";

export const CASE_ACTIONS: Actions<typeof CASE_COMMANDS> = {
  openFolder: () => app.choose("folder"),
  openFiles: () => app.choose("files"),
  openDemo: () => app.choose("demo"),
  saveResults: () => app.save(),
  closeStudy: () => app.close(),
};
