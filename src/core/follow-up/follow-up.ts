import { z } from "zod";

/** What the reader has decided about the follow-up. Part of the stored format. */
export const FOLLOW_UP = z.strictObject({}).readonly();
