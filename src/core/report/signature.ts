import { z } from "zod";

export const MAX_SIGNER_LENGTH = 200;

export const SIGNER = z.string().trim().min(1).max(MAX_SIGNER_LENGTH);

/** One signed version of a case's report. Part of the stored format. */
export const SIGNATURE = z
  .strictObject({
    /** Counts from 1. */
    version: z.int().positive(),
    signer: SIGNER,
    signedAt: z.iso.datetime(),
    /** Of the PDF. */
    sha256: z.string().regex(/^[0-9a-f]{64}$/),
  })
  .readonly();

export type Signature = z.infer<typeof SIGNATURE>;

/** In the computer's time zone, which is named. */
export const readableMoment = (isoTime: string): string =>
  new Date(isoTime).toLocaleString("en-GB", {
    day: "numeric",
    month: "short",
    year: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    timeZoneName: "short",
  });
