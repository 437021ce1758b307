export const PAPERS = ["A4", "Letter"] as const;
export type Paper = (typeof PAPERS)[number];

export const LONGEST_INSTITUTION = 300;
export const LONGEST_READER = 100;

/** What the settings give a report. A text that was never set is empty. */
export interface Letterhead {
  /** May have several lines. */
  readonly institution: string;
  /** A PNG file. */
  readonly logo?: Uint8Array;
  /** The name that signing proposes. */
  readonly reader: string;
  readonly paper: Paper;
}
