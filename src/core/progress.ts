export const STAGES = ["read", "register", "brain", "search", "segment"] as const;
export type Stage = (typeof STAGES)[number];

export const STAGE_NAMES: Record<Stage, string> = {
  read: "Reading the images",
  register: "Registering the sequences",
  brain: "Extracting the brain",
  search: "Searching for tumour",
  segment: "Segmenting",
};

/** Stages are reported in order; one that is not needed is never reported. */
export interface Progress {
  readonly stage: Stage;
  /** From 0 to 1, within the stage. */
  readonly fraction: number;
}
