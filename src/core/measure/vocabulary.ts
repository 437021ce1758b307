/** What the RANO diameters stay inside. Part of the stored format. */
export const METHODS = ["enhancing", "withNecrosis", "whole"] as const;
export type Method = (typeof METHODS)[number];

/** Each fits "Diameters are of …". */
export const METHOD_NAMES: Record<Method, string> = {
  enhancing: "enhancing tumour",
  withNecrosis: "enhancing tumour with enclosed necrosis",
  whole: "whole tumour",
};

/** Part of the stored format. */
export const LOCATIONS = [
  "frontal",
  "parietal",
  "temporal",
  "occipital",
  "insula",
  "basalGanglia",
  "thalamus",
  "corpusCallosum",
  "ventricle",
  "brainstem",
  "cerebellum",
] as const;
export type Location = (typeof LOCATIONS)[number];

export const LOCATION_NAMES: Record<Location, string> = {
  frontal: "frontal",
  parietal: "parietal",
  temporal: "temporal",
  occipital: "occipital",
  insula: "insular",
  basalGanglia: "basal ganglia",
  thalamus: "thalamic",
  corpusCallosum: "callosal",
  ventricle: "intraventricular",
  brainstem: "brainstem",
  cerebellum: "cerebellar",
};

/** A lesion is measurable when both diameters reach `leastMm` on `leastSlices` acquired slices. */
export const MEASURABLE = { leastMm: 10, leastSlices: 2 } as const;
