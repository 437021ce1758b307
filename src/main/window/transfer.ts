import type { BrowserWindow } from "electron";
import type { TRANSFER_REQUESTS } from "../../core/ipc/transfer-requests.ts";
import type { Handlers } from "./answer-requests.ts";
import type { Cases } from "./cases.ts";
import { askForPaths } from "./dialogs.ts";
import { Engine, runOnce } from "./engine/engine.ts";
import { makeResultsFolder } from "./results-folder.ts";

export const transferHandlers = (
  window: BrowserWindow,
  cases: Cases,
): Pick<Handlers, keyof typeof TRANSFER_REQUESTS> => ({
  async exportCase({ caseJob }) {
    const { folder } = await cases.saved(caseJob);
    const chosen = (await askForPaths(window, "results")).at(0);
    if (!chosen) return undefined;
    const to = await makeResultsFolder(chosen);
    await runOnce(new Engine("Gliometer export"), "exportCase", { folder, to });
    return to;
  },
});
