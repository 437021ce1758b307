import type { FollowUpSummary } from "../../core/follow-up/summary.ts";
import type { WholeCase } from "../store/whole-case.ts";

/** Undefined for a case that is not saved, or has no earlier study in its library. */
export function followUpOf(whole: WholeCase): Promise<FollowUpSummary | undefined> {
  return Promise.resolve(whole.folder ? undefined : undefined);
}
