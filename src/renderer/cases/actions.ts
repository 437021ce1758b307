import type { CASE_COMMANDS } from "../../core/commands/case-commands.ts";
import type { Actions } from "../../core/commands/command.ts";
import { bridge } from "../bridge/bridge.ts";
import { app } from "../state/app.svelte.ts";
import { questions } from "./questions.svelte.ts";

const NO_RESULTS = "There are no results yet. Segment a study and accept its check first.";

async function exportResults(): Promise<void> {
  const shown = app.case;
  if (!shown?.isAccepted || !shown.run.segmentation) return app.tell("error", NO_RESULTS);
  if (!(await shown.saver.settle())) return app.tell("error", "Nothing is exported until the case has been saved.");
  const folder = app.valueOrTell(await bridge.request("exportCase", { caseJob: shown.run.job.number }));
  if (folder) app.tell("success", `The results were exported to ${folder}`);
}

export const CASE_ACTIONS: Actions<typeof CASE_COMMANDS> = {
  openFolder: () => app.choose("folder"),
  openFiles: () => app.choose("files"),
  openDemo: () => app.choose("demo"),
  exportResults,
  segmentAgain: () =>
    app.case?.run.segmentation ? (questions.segmentAgain = app.case) : app.tell("error", NO_RESULTS),
  closeStudy: () => app.close(),
};
