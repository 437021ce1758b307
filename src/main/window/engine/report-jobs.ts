import type { ReportView } from "../../../core/ipc/report-requests.ts";
import type { ReportDesk } from "../../export/report/desk.ts";
import { readLetterhead } from "../../store/letterhead.ts";

let desk: ReportDesk | undefined;

async function deskFor(folder: string): Promise<ReportDesk> {
  const { ReportDesk } = await import("../../export/report/desk.ts");
  if (desk?.folder !== folder) desk = new ReportDesk(folder);
  return desk;
}

/** These only read a case. The main process stores what is signed. */
export const REPORT_JOBS = {
  async viewReport(job: { folder: string; version?: number; isHiding?: boolean }): Promise<ReportView> {
    return (await deskFor(job.folder)).view(await readLetterhead(), job.version, job.isHiding);
  },

  async signReport(job: { folder: string; signer: string; contents: string }): ReturnType<ReportDesk["sign"]> {
    return (await deskFor(job.folder)).sign(await readLetterhead(), job.signer, job.contents);
  },
};
