import type { Letterhead } from "../../../core/letterhead.ts";
import type { Signature } from "../../../core/report/signature.ts";
import { readSignedReport } from "../../store/signed-reports.ts";
import type { WholeCase } from "../../store/whole-case.ts";
import { prepareReport } from "./prepare.ts";
import { writePdf } from "./write-pdf.ts";

export interface Report {
  readonly pdf: Uint8Array;
  /** A draft has none. */
  readonly signature?: Signature;
}

/** The signed version, byte for byte, while it stands for the case. Otherwise a new draft. */
export async function reportOf(whole: WholeCase, letterhead: Letterhead): Promise<Report> {
  const { signature, folder } = whole;
  if (signature && folder) return { pdf: await readSignedReport(folder, signature), signature };
  return { pdf: (await writePdf(await prepareReport(whole), { letterhead })).pdf };
}
