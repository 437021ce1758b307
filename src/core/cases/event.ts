import { z } from "zod";
import { STEP } from "../editing/step.ts";
import { DECISIONS } from "./decisions.ts";

/** Something that the reader has done to a case. Part of the stored format. */
export const CASE_EVENT = z.discriminatedUnion("kind", [
  /** Accepted the registration and the brain outline. */
  z.strictObject({ kind: z.literal("checked") }),
  z.strictObject({ kind: z.literal("step"), step: STEP }),
  z.strictObject({ kind: z.literal("decided"), decisions: DECISIONS }),
]);

export type CaseEvent = z.infer<typeof CASE_EVENT>;
