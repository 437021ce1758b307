import { z } from "zod";
import { FOLLOW_UP } from "../follow-up/follow-up.ts";
import { MEASURING } from "../measure/measuring.ts";
import { WORDING } from "../report/wording.ts";

/** What the reader has decided besides the labels, by topic. A topic is replaced whole. Part of the stored format. */
export const DECISIONS = z
  .strictObject({ measuring: MEASURING, followUp: FOLLOW_UP, wording: WORDING })
  .partial()
  .readonly();

export type Decisions = z.infer<typeof DECISIONS>;
