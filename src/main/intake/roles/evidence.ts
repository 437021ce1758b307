/** What a series' headers or file name say about the kind of scan that it is. */
export interface Evidence {
  readonly description: string;
  /** A second description, which is consulted only about contrast. */
  readonly comment?: string;
  /** Whether the name follows a convention in which a plain "t1" means "without contrast". */
  readonly followsConvention?: boolean;
  /** How many words a file's name has, where no header or BIDS name vouches for its case. */
  readonly nameLength?: number;
  readonly imageType?: string;
  readonly scanningSequence?: string;
  readonly sequenceName?: string;
  /** Enhanced MR's Acquisition Contrast. */
  readonly statedWeighting?: string;
  readonly repetitionMs?: number;
  readonly echoMs?: number;
  readonly inversionMs?: number;
  readonly flipDegrees?: number;
  readonly bValue?: number;
  readonly contrastAgent?: string;
  /** When it was acquired. Comparable only within a study. */
  readonly seconds?: number;
  readonly seriesNumber?: number;
}

/** Reads HHMMSS.FFF, with or without colons. */
export function secondsOfDay(time: string): number | undefined {
  const parts = /^(\d\d):?(\d\d):?(\d\d?(?:\.\d+)?)?/.exec(time);
  return parts ? 3600 * Number(parts[1]) + 60 * Number(parts[2]) + Number(parts[3] ?? 0) : undefined;
}
