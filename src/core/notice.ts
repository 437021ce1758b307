export const REGULATORY_NOTICE = "Gliometer is not a cleared medical device. For research use only.";

export const NOTHING_FOUND = "No tumour was segmented. This does not exclude one.";
