import type { CASE_COMMANDS } from "../../core/commands/case-commands.ts";
import { when, type Actions } from "../../core/commands/command.ts";
import { app } from "../state/app.svelte.ts";
import { questions } from "./questions.svelte.ts";

export const CASE_ACTIONS: Actions<typeof CASE_COMMANDS> = {
  openFolder: () => app.choose("folder"),
  openFiles: () => app.choose("files"),
  openDemo: () => app.choose("demo"),
  segmentAgain: when(
    () => app.case?.run.segmentation && app.case,
    (shown) => (questions.segmentAgain = shown),
  ),
  closeStudy: when(
    () => app.case ?? app.input ?? app.opening,
    () => app.close(),
  ),
};
