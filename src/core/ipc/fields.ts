import { z } from "zod";

/** The page numbers its long requests, so that reports and results are never taken for another job's. */
export const job = z.int().positive();

/** The number of the job that segmented or opened a case, so that nothing meant for one case reaches another. */
export const caseJob = job;

export const name = z.string().min(1).max(500);
export const nothing = z.strictObject({});
