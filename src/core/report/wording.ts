import { z } from "zod";

/** What the reader has written for the report. Part of the stored format. */
export const WORDING = z.strictObject({}).readonly();
