import { z } from "zod";

/** What the reader has decided about the measurements. Part of the stored format. */
export const MEASURING = z.strictObject({}).readonly();
