import { LABEL_NAMES } from "../../core/imaging/labels.ts";
import { isAssessable, REGION_NAMES } from "../../core/labels.ts";
import type { Role } from "../../core/roles.ts";
import { MEANING_LABELS } from "../../core/transfer/paint-segments.ts";
import type { Meaning } from "../../core/transfer/segments.ts";

/** What the reader has said of a segment. The empty choice is none yet. */
export type Choice = Meaning | "none" | "";

const OF_CORE: readonly Meaning[] = ["enhancing", "necrosis", "core"];
const IN_ORDER: readonly Meaning[] = ["enhancing", "necrosis", "oedema", "cavity", "core", "whole"];

export const meaningName = (meaning: Meaning): string =>
  meaning === "core" || meaning === "whole"
    ? REGION_NAMES[meaning]
    : (LABEL_NAMES.get(MEANING_LABELS[meaning][0]) ?? "");

/** As in editing, a case without a contrast T1 has no core. */
export const meaningsFor = (roles: readonly Role[]): Meaning[] =>
  IN_ORDER.filter((meaning) => isAssessable("core", roles) || !OF_CORE.includes(meaning));

export const firstChoice = (meaning: Meaning | undefined, roles: readonly Role[]): Choice =>
  meaning === undefined ? "" : meaningsFor(roles).includes(meaning) ? meaning : "whole";
