import { z } from "zod";
import { STEP } from "../editing/step.ts";
import { SIGNATURE } from "../report/signature.ts";
import { DECISIONS } from "./decisions.ts";

/** Something that the reader has done to a case. Part of the stored format. */
export const CASE_EVENT = z.discriminatedUnion("kind", [
  /** Accepted the registration and the brain outline. */
  z.strictObject({ kind: z.literal("checked") }),
  z.strictObject({ kind: z.literal("step"), step: STEP }),
  z.strictObject({ kind: z.literal("decided"), decisions: DECISIONS }),
]);

export type CaseEvent = z.infer<typeof CASE_EVENT>;

/** The page cannot send this one. */
const SIGNING = z.strictObject({
  kind: z.literal("signed"),
  signature: SIGNATURE,
  /** As they stand in the PDF, and the checksum of its figures. */
  passages: z.strictObject({ findings: z.string(), impression: z.string() }),
  figures: z.string(),
  /** How many entries were already damaged when the report was made. */
  faults: z.int().nonnegative(),
});

export type Signing = z.infer<typeof SIGNING>;

export const JOURNAL_EVENT = z.discriminatedUnion("kind", [CASE_EVENT, SIGNING]);

export type JournalEvent = z.infer<typeof JOURNAL_EVENT>;
