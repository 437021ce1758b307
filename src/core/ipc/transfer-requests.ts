import { z } from "zod";
import { FORMATS, type Exported } from "../transfer/formats.ts";
import type { ImportedFile } from "../transfer/segments.ts";
import { caseJob } from "./fields.ts";

export const TRANSFER_REQUESTS = {
  whyNoDicom: z.strictObject({ caseJob }),
  exportCase: z.strictObject({ caseJob, formats: z.array(z.enum(FORMATS)).max(FORMATS.length).readonly() }),
  readImport: z.strictObject({ caseJob }),
};

/** Where a request opens one of the system's dialogs, nothing means that the reader has left it. */
export interface TransferReplies {
  whyNoDicom: string | undefined;
  exportCase: Exported | undefined;
  readImport: (ImportedFile & { readonly fileName: string }) | undefined;
}
