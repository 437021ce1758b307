import { z } from "zod";
import { LESION_REF } from "../measure/measuring.ts";
import { METHODS } from "../measure/vocabulary.ts";
import { CLINICAL_STATES, STEROIDS } from "./clinical.ts";
import { CATEGORIES, CRITERIA, RANO } from "./rano.ts";

const list = <T extends z.ZodType>(one: T) => z.array(one).readonly();
const date = z.iso.date();
const decidedAt = z.iso.datetime();
/** The name of a case's folder. */
const caseId = z.string().min(1);
/** A patient's key or, for a case that does not say whose it is, the case's id. */
const identity = z.string().min(1);
const vector = z.tuple([z.number(), z.number(), z.number()]).readonly();

/** Whether this case's patient and another identity are one person. */
const LINK = z.strictObject({ identity, isSamePatient: z.boolean(), decidedAt }).readonly();

/** Its `date` keeps its place once its case has gone. Without `targets`, they are the largest measurable lesions. */
const BASELINE = z.strictObject({ caseId, date, targets: z.array(LESION_REF).max(RANO.mostTargets).optional() });

/** Choices for the patient. The newest among the patient's cases holds. */
const PLAN = z
  .strictObject({
    decidedAt,
    /** Those that were one patient when it was made. */
    identities: list(identity),
    /** They take the place of the studies' own. */
    dates: z.record(caseId, date).readonly(),
    leftOut: list(caseId),
    method: z.enum(METHODS).optional(),
    criterion: z.enum(CRITERIA),
    baselines: list(BASELINE),
    surgeries: list(date),
    radiotherapies: list(z.strictObject({ start: date.optional(), end: date })),
  })
  .readonly();

/** From a prior's patient coordinates to this case's, in LPS millimetres. */
export const MOTION = z.strictObject({ origin: vector, axes: z.tuple([vector, vector, vector]).readonly() });

/** What one of this case's lesions was in a prior. With no `earlier`, it is new. */
const MATCH = z.strictObject({ lesion: LESION_REF, earlier: list(z.strictObject({ caseId, lesion: LESION_REF })) });

/** What the reader has decided about the follow-up. Part of the stored format. */
export const FOLLOW_UP = z
  .strictObject({
    links: list(LINK),
    plan: PLAN,
    /** Null where the two brains did not match. */
    motions: z.record(caseId, MOTION.nullable()).readonly(),
    matches: list(MATCH),
    steroids: z.enum(STEROIDS),
    clinicalState: z.enum(CLINICAL_STATES),
    /** `basis` spells out what the reader saw. It is only ever compared with the same for today's figures. */
    response: z.strictObject({ category: z.enum(CATEGORIES), basis: z.string() }),
  })
  .partial()
  .readonly();

export type FollowUp = z.infer<typeof FOLLOW_UP>;
export type Link = z.infer<typeof LINK>;
export type Baseline = z.infer<typeof BASELINE>;
export type Plan = z.infer<typeof PLAN>;

export const NO_PLAN: Plan = {
  decidedAt: "",
  identities: [],
  dates: {},
  leftOut: [],
  criterion: "products",
  baselines: [],
  surgeries: [],
  radiotherapies: [],
};
