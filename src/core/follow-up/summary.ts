import type { VolumesMl } from "../volumes.ts";

/** Dates are YYYY-MM-DD. */
export interface TrendPoint {
  readonly date: string;
  readonly volumesMl: VolumesMl;
  readonly isReviewed: boolean;
  readonly isBaseline: boolean;
  readonly isNadir: boolean;
}

interface Treatments {
  readonly surgeries: readonly string[];
  readonly radiotherapies: readonly { readonly start?: string; readonly end: string }[];
}

/** The figures are formatted, so that the window and the PDF show the same. */
export interface ChangeTable {
  /** The earlier studies that the current one is set against, such as "Baseline, nadir" or "Prior". */
  readonly columns: readonly { readonly title: string; readonly date: string }[];
  readonly rows: readonly {
    readonly title: string;
    readonly now: string;
    /** One for each column: "12.3 mL" and "+25%". `change` is empty where there is none to give. */
    readonly earlier: readonly { readonly figure: string; readonly change: string }[];
  }[];
}

export interface ResponseSummary {
  /** Such as "Partial response". */
  readonly category: string;
  /** Such as "Confirmed by the reader" or "Suggested, not confirmed by the reader". */
  readonly standing: string;
  /** Whether the category is the reader's own word on the figures as they are now. */
  readonly isConfirmed: boolean;
  /** Why a later scan must bear it out, where one must. */
  readonly needsConfirmation?: string;
  readonly reasons: readonly string[];
}

/** All that is shown and printed of a case's follow-up, as plain text. */
export interface FollowUpSummary {
  /** Oldest first. There are two or more, and the last is the case itself. */
  readonly points: readonly TrendPoint[];
  readonly treatments: Treatments;
  /** How every time point was measured. */
  readonly method: string;
  readonly changes: ChangeTable;
  /** The lesions that the study before lacks, as "Lesion 2" or "Lesion 1 (recurred)". Undefined until all are matched. */
  readonly newLesions?: readonly string[];
  /** Undefined while none can be suggested; `lacks` then says why. */
  readonly response?: ResponseSummary;
  readonly lacks: readonly string[];
  /** Steroids and clinical state, as sentences, where the reader has entered them. */
  readonly clinical: readonly string[];
  readonly cautions: readonly string[];
}
