import { clipboard, dialog, type BrowserWindow } from "electron";
import writeFileAtomic from "write-file-atomic";
import type { ReportView, REPORT_REQUESTS } from "../../core/ipc/report-requests.ts";
import type { Paper } from "../../core/letterhead.ts";
import { Refusal } from "../../core/refusal.ts";
import { refuse } from "../store/disk.ts";
import { OWNER_FILE } from "../store/layout.ts";
import type { Handlers } from "./answer-requests.ts";
import type { Cases } from "./cases.ts";
import { lingeringEngine } from "./engine/lingering.ts";
import { unlistFromRecent } from "./unlist-recent.ts";

/** The engine keeps the case's images for this long, so that the preview follows typing quickly. */
const IDLE_MS = 30_000;

/** The proposed name holds no patient detail. */
async function save(window: BrowserWindow, { pdf, signed }: ReportView): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: "Save the report",
    defaultPath: `report-${signed ? `version-${signed.signature.version}` : "draft"}.pdf`,
    filters: [{ name: "PDF", extensions: ["pdf"] }],
    properties: ["createDirectory", "showOverwriteConfirmation", "dontAddToRecent"],
  });
  if (canceled || !pdf) return undefined;
  void unlistFromRecent([filePath]);
  await writeFileAtomic(filePath, Buffer.from(pdf), { mode: OWNER_FILE }).catch(refuse("The report cannot be saved."));
  return filePath;
}

const print = (window: BrowserWindow, pageSize: Paper): Promise<void> =>
  new Promise((resolve, reject) =>
    window.webContents.print({ pageSize, margins: { marginType: "none" } }, (isPrinted, reason) => {
      if (isPrinted || /cancel/i.test(reason)) resolve();
      else reject(new Refusal(`The report was not printed (${reason}). Check the printer, or save the PDF instead.`));
    }),
  );

export function reportHandlers(window: BrowserWindow, cases: Cases): Pick<Handlers, keyof typeof REPORT_REQUESTS> {
  const withEngine = lingeringEngine("Gliometer report", IDLE_MS);
  const view = async (caseJob: number, version?: number, isHiding?: boolean): Promise<ReportView> => {
    const { folder } = await cases.saved(caseJob);
    return withEngine((engine) => engine.run("viewReport", { folder, version, isHiding }));
  };
  return {
    viewReport: ({ caseJob, version, isHiding }) => view(caseJob, version, isHiding),
    signReport: ({ caseJob, signer, contents }) =>
      cases.sign(caseJob, (folder) => withEngine((engine) => engine.run("signReport", { folder, signer, contents }))),
    saveReport: async ({ caseJob, version }) => save(window, await view(caseJob, version)),
    printReport: ({ paper }) => print(window, paper),
    copyReport: ({ text }) => clipboard.writeText(text),
  };
}
