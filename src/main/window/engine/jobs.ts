import { CASE_JOBS } from "./case-jobs.ts";
import { INPUT_JOBS } from "./input-jobs.ts";
import { RUN_JOBS } from "./run-jobs.ts";

/** What an engine can do. The networks' code is loaded only by the jobs that need it. */
export const JOBS = { ...INPUT_JOBS, ...RUN_JOBS, ...CASE_JOBS };
