import { CASE_JOBS } from "./case-jobs.ts";
import { FOLLOW_UP_JOBS } from "./follow-up-jobs.ts";
import { INPUT_JOBS } from "./input-jobs.ts";
import { REPORT_JOBS } from "./report-jobs.ts";
import { RUN_JOBS } from "./run-jobs.ts";
import { TRANSFER_JOBS } from "./transfer-jobs.ts";

/** What an engine can do. The networks' code is loaded only by the jobs that need it. */
export const JOBS = { ...INPUT_JOBS, ...RUN_JOBS, ...CASE_JOBS, ...FOLLOW_UP_JOBS, ...REPORT_JOBS, ...TRANSFER_JOBS };
