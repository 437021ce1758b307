export const REPORT_JOBS = {};
