import { z } from "zod";
import { caseJob } from "./fields.ts";

export const TRANSFER_REQUESTS = {
  exportCase: z.strictObject({ caseJob }),
};

export interface TransferReplies {
  /** The folder that was written, unless the reader left the dialog. */
  exportCase: string | undefined;
}
