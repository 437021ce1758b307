import { z } from "zod";
import type { CaseSubject } from "../cases/subject.ts";
import type { Figures } from "../follow-up/figures.ts";
import { MOTION } from "../follow-up/follow-up.ts";
import type { Library } from "../follow-up/timeline.ts";
import type { Rigid } from "../geometry/affine.ts";
import { METHODS } from "../measure/vocabulary.ts";
import type { ByRole } from "../roles.ts";
import { caseJob, job, name, nothing } from "./fields.ts";

/** An `id` is that of a case beside the open one. */
export const FOLLOW_UP_REQUESTS = {
  /** With all that the cases of these cases' patients say of the follow-up. */
  listFiledCases: z.strictObject({ caseJob, ids: z.array(name).max(2) }),
  readFigures: z.strictObject({ caseJob, id: name, method: z.enum(METHODS) }),
  registerPrior: z.strictObject({ caseJob, id: name }),
  /** Its images and labels come as reports. */
  readPrior: z.strictObject({ job, caseJob, id: name, motion: MOTION }),
  addDemoPrior: z.strictObject({ caseJob }),
  /** Cancels all of these, and frees their memory. */
  stopFollowUp: nothing,
};

export interface FollowUpReplies {
  listFiledCases: Library;
  readFigures: Figures;
  /** Nothing where the brains do not match. */
  registerPrior: Rigid | undefined;
  readPrior: { readonly subject: CaseSubject; readonly toReference: ByRole<Rigid> };
}
