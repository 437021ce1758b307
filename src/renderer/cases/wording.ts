import type { Summary } from "../../core/cases/summary.ts";

export const EDITS_ARE_KEPT =
  "The new result becomes a case of its own. This one stays in the worklist with its edits.";

export type Status = "Not checked" | "Not reviewed" | "In progress" | "Reviewed" | "Signed";

export function statusOf({ isChecked, edits, unreviewedLesions, isSigned }: Summary): Status {
  if (isSigned) return "Signed";
  if (!isChecked) return "Not checked";
  if (edits === 0) return "Not reviewed";
  return unreviewedLesions > 0 ? "In progress" : "Reviewed";
}

export const readableTime = (isoTime: string): string =>
  new Date(isoTime).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
