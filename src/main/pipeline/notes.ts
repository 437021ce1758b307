import { isAssessable } from "../../core/labels.ts";
import { missingRoles, ROLE_NAMES, type Role } from "../../core/roles.ts";

/** What the reader must know about a result made from these sequences. */
export function missingSequenceNotes(roles: readonly Role[]): string[] {
  const missing = missingRoles(roles).map((role) => ROLE_NAMES[role]);
  if (missing.length === 0) return [];
  const notes = [`Segmented without ${missing.join(" and ")}, so the result is less reliable.`];
  if (!isAssessable("core", roles)) {
    notes.push("Without a contrast T1, only the whole tumour is outlined: core and enhancement are not assessable.");
  }
  if (!isAssessable("whole", roles)) {
    notes.push("Without T2 or FLAIR, oedema and whole tumour are not assessable, and their outline is only a guide.");
  }
  return notes;
}
