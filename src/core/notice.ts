export const REGULATORY_NOTICE = "Gliometer is not a cleared medical device. For research use only.";
