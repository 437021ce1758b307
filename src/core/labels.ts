import type { Role } from "./roles.ts";

/** The values of the label volume, as in BraTS up to 2021. Only a reader draws a resection cavity. */
export const LABEL = { necrosis: 1, oedema: 2, enhancing: 4, cavity: 5 } as const;

/** BraTS has numbered enhancing tumour 3 since 2023. */
export const NEWER_ENHANCING = 3;

/** In the order in which readers see them. */
export const REGIONS = ["enhancing", "nonEnhancingCore", "oedema", "core", "whole"] as const;
export type Region = (typeof REGIONS)[number];

export const REGION_LABELS: Record<Region, readonly number[]> = {
  enhancing: [LABEL.enhancing],
  nonEnhancingCore: [LABEL.necrosis],
  oedema: [LABEL.oedema],
  core: [LABEL.necrosis, LABEL.enhancing],
  whole: [LABEL.necrosis, LABEL.oedema, LABEL.enhancing],
};

export const REGION_NAMES: Record<Region, string> = {
  enhancing: "Enhancing tumour",
  nonEnhancingCore: "Non-enhancing core",
  oedema: "T2/FLAIR abnormality (oedema or infiltration)",
  core: "Tumour core",
  whole: "Whole tumour",
};

/** The core's edge shows on a contrast T1, and the whole tumour's on T2 or FLAIR. Oedema lies between the two. */
export function isAssessable(region: Region, roles: readonly Role[]): boolean {
  const core = roles.includes("t1c");
  const whole = roles.includes("t2") || roles.includes("flair");
  return { enhancing: core, nonEnhancingCore: core, core, oedema: core && whole, whole }[region];
}
