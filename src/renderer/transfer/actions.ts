import { when, type Actions } from "../../core/commands/command.ts";
import type { TRANSFER_COMMANDS } from "../../core/commands/transfer-commands.ts";
import { bridge } from "../bridge/bridge.ts";
import { app } from "../state/app.svelte.ts";
import type { Case } from "../state/case.svelte.ts";
import { transfer } from "./transfer.svelte.ts";

export const NOT_SAVED = "Nothing is exported until the case has been saved.";

const caseWithResult = (): Case | false | undefined => app.canVisit("report") && app.case;

async function askWhatToExport(shown: Case): Promise<void> {
  if (!(await shown.saver.settle())) return app.tell("error", NOT_SAVED);
  const outcome = await bridge.request("whyNoDicom", { caseJob: shown.run.job.number });
  const whyNoDicom = app.valueOrTell(outcome);
  if (outcome.status === "done") transfer.dialog = { shown, kind: "export", whyNoDicom };
}

async function chooseImport(shown: Case): Promise<void> {
  const waiting = (transfer.dialog = { shown, kind: "import" });
  const outcome = await bridge.request("readImport", { caseJob: shown.run.job.number });
  if (transfer.dialog !== waiting || app.case !== shown) return;
  app.message = undefined;
  const file = app.valueOrTell(outcome);
  transfer.dialog = file && { shown, kind: "import", file };
}

export const TRANSFER_ACTIONS: Actions<typeof TRANSFER_COMMANDS> = {
  importLabels: when(caseWithResult, chooseImport),
  exportResults: when(caseWithResult, askWhatToExport),
};
