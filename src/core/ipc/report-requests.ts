export const REPORT_REQUESTS = {};

export interface ReportReplies {}
