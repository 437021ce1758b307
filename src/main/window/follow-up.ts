import type { BrowserWindow } from "electron";
import { dirname } from "node:path";
import type { FOLLOW_UP_REQUESTS } from "../../core/ipc/follow-up-requests.ts";
import { BOTH_NETWORKS } from "../../core/segmentation.ts";
import { findCase } from "../store/library.ts";
import type { Handlers } from "./answer-requests.ts";
import type { Cases } from "./cases.ts";
import { makeDemoFolder, removeDemoFolder } from "./demo-folder.ts";
import { Engine } from "./engine/engine.ts";
import { connectReports } from "./page.ts";
import { chooseNetworks } from "./preferences.ts";

/** One engine serves the Compare step, from its first request until the reader cancels or leaves. */
export function followUpHandlers(window: BrowserWindow, cases: Cases): Pick<Handlers, keyof typeof FOLLOW_UP_REQUESTS> {
  let running: Engine | undefined;
  let scratch: string | undefined;

  function stop(): void {
    running?.end();
    removeDemoFolder(scratch);
    scratch = undefined;
  }
  window.on("closed", stop);
  window.webContents.on("render-process-gone", stop);

  /** The engine is taken before any wait, so that a cancel also ends a request that has not reached it yet. */
  async function begin(caseJob: number) {
    const engine = (running = running?.isEnded === false ? running : new Engine("Gliometer follow-up"));
    const { folder, record } = await cases.saved(caseJob);
    return { engine, folder, grid: record.grid, library: dirname(folder) };
  }

  return {
    async listFiledCases({ caseJob, ids }) {
      const { engine, library } = await begin(caseJob);
      return engine.run("listFiledCases", { library, ids });
    },
    async readFigures({ caseJob, id, method }) {
      const { engine, library } = await begin(caseJob);
      return engine.run("readFigures", { folder: await findCase(library, id), method });
    },
    async registerPrior({ caseJob, id }) {
      const { engine, library, folder } = await begin(caseJob);
      return engine.run("registerPrior", { current: folder, prior: await findCase(library, id) });
    },
    async readPrior({ job, caseJob, id, motion }) {
      const { engine, library, grid } = await begin(caseJob);
      const folder = await findCase(library, id);
      return engine.run("readPrior", { folder, motion, grid }, { reports: connectReports(window, job) });
    },
    async addDemoPrior({ caseJob }) {
      const { engine, library } = await begin(caseJob);
      const networks = await chooseNetworks(BOTH_NETWORKS);
      scratch = makeDemoFolder();
      await engine.run("addDemoPrior", { scratch, library, networks }).finally(stop);
    },
    stopFollowUp: stop,
  };
}
