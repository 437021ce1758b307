import type { BrowserWindow } from "electron";
import { basename } from "node:path";
import type { TRANSFER_REQUESTS } from "../../core/ipc/transfer-requests.ts";
import { whyNoDicom } from "../export/dicom/source.ts";
import { readOrigins } from "../store/read-case.ts";
import type { Handlers } from "./answer-requests.ts";
import type { Cases } from "./cases.ts";
import { askForPaths } from "./dialogs.ts";
import { Engine, runOnce } from "./engine/engine.ts";
import { makeResultsFolder } from "./results-folder.ts";

export const transferHandlers = (
  window: BrowserWindow,
  cases: Cases,
): Pick<Handlers, keyof typeof TRANSFER_REQUESTS> => ({
  async whyNoDicom({ caseJob }) {
    const files = await cases.saved(caseJob);
    return whyNoDicom({ origins: await readOrigins(files), alignment: files.record.alignment });
  },

  async exportCase({ caseJob, formats }) {
    const { folder } = await cases.saved(caseJob);
    const chosen = (await askForPaths(window, "results")).at(0);
    if (!chosen) return undefined;
    const to = await makeResultsFolder(chosen, folder);
    return runOnce(new Engine("Gliometer export"), "exportCase", { folder, to, formats });
  },

  async readImport({ caseJob }) {
    const { folder } = await cases.saved(caseJob);
    const path = (await askForPaths(window, "labels")).at(0);
    if (!path) return undefined;
    const file = await runOnce(new Engine("Gliometer import"), "readImport", { folder, path });
    return { ...file, fileName: basename(path) };
  },
});
