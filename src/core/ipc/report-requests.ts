import { z } from "zod";
import type { PatientPoint } from "../geometry/affine.ts";
import { PAPERS } from "../letterhead.ts";
import { SIGNER, type Signature } from "../report/signature.ts";
import { MAX_PASSAGE_LENGTH, type Passages } from "../report/wording.ts";
import { caseJob, name } from "./fields.ts";

/** A signed version. Without it, the one that stands for the case, or else the draft. */
const version = z.int().positive().optional();

export const REPORT_REQUESTS = {
  viewReport: z.strictObject({ caseJob, version, isHiding: z.boolean() }),
  /** `contents` is that of the draft that the reader has seen. */
  signReport: z.strictObject({ caseJob, signer: SIGNER, contents: name }),
  saveReport: z.strictObject({ caseJob, version }),
  /** Prints the page, which by then holds the report's sheets. */
  printReport: z.strictObject({ paper: z.enum(PAPERS) }),
  copyReport: z.strictObject({ text: z.string().max(3 * MAX_PASSAGE_LENGTH) }),
};

export interface ReportView {
  /** Left out for an earlier version while identities are hidden, as its bytes cannot change. */
  readonly pdf?: Uint8Array;
  /** The version that is shown, with its words. A draft has none. */
  readonly signed?: { readonly signature: Signature; readonly passages: Passages; readonly figures: string };
  /** Every version, oldest first. */
  readonly signatures: readonly Signature[];
  /** Whether the last of them stands for the case as it is. */
  readonly isSigned: boolean;
  readonly drafted: Passages;
  /** Checksums: of the figures now, and of all that a draft would show. */
  readonly figures: string;
  readonly contents: string;
  readonly unreviewed: readonly { readonly name: string; readonly details: string; readonly centre: PatientPoint }[];
  readonly unprintable: readonly string[];
  /** The name that signing proposes. */
  readonly reader: string;
}

export interface ReportReplies {
  viewReport: ReportView;
  /** Where it was saved, unless the reader left the dialog. */
  saveReport: string | undefined;
}
