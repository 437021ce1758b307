export const EDITS_ARE_KEPT =
  "The new result becomes a case of its own. This one stays in the worklist with its edits.";

export const readableTime = (isoTime: string): string =>
  new Date(isoTime).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
