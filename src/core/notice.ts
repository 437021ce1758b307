import { ROLE_NAMES, type Role } from "./roles.ts";

export const REGULATORY_NOTICE = "Gliometer is not a cleared medical device. For research use only.";

export const NOTHING_FOUND = "No tumour was segmented. This does not exclude one.";

export const NO_STUDY = "No study is open. Open one first.";

export const fromAnotherStudy = (role: Role): string =>
  `The ${ROLE_NAMES[role]} is from another study. The tumour may have changed in between.`;
