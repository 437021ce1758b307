import { z } from "zod";

export const SIGNER = z.string().trim().min(1).max(200);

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
